--TEST--
saveAll() and loadAll() take paths and streams, and a failed save leaves the old file
--EXTENSIONS--
pcntl
posix
zlib
--SKIPIF--
<?php

require __DIR__ . '/../support/named_files.php';

skipWithoutLibzip();
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/named_files.php';

/** Throws at each write, and at a read once it has given its bytes. */
final class Breaking
{
    public static string $bytes = '';
    /** @var resource */
    public $context;

    public function stream_open(): bool
    {
        return true;
    }

    public function stream_read(): string
    {
        [$bytes, self::$bytes] = [self::$bytes, ''];
        return $bytes ?: throw new DomainException('broken');
    }

    public function stream_write(): int
    {
        throw new DomainException('broken');
    }

    public function stream_eof(): bool
    {
        return false;
    }
}

stream_wrapper_register('breaking', Breaking::class);
pcntl_signal(SIGXFSZ, SIG_IGN);
$folder = scratchDirectory();
$small = ['a' => arrayOf([1, 2])];
// Each takes several transfers, and together they exceed memory_limit.
$noise = DeviceArray::randomInt([3001, 1000], 0, 99, seed: 1, dtype: DType::int32)->evaluate();
$large = ['noise' => $noise, 'view' => $noise['::-1'], 'small' => $small['a']];
$isLarge = fn (array $all) => array_keys($all) === array_keys($large) && $all['noise']->equals($noise)
    && $all['view']->equals($large['view']) && $all['small']->equals($small['a']);
ini_set('memory_limit', '16M');

foreach (['npz', 'safetensors'] as $format) {
    echo "$format\n";
    $path = "$folder/arrays." . strtoupper($format);
    DeviceArray::saveAll($path, $large);
    // A filter hides the size, and cannot seek.
    $filtered = "php://filter/string.rot13|string.rot13/resource=$path";
    show([$isLarge(DeviceArray::loadAll($path)), $isLarge(DeviceArray::loadAll($filtered))]);
    $direct = md5_file($path);
    DeviceArray::saveAll($filtered, $large);
    show([md5_file($path) === $direct, DeviceArray::loadAll($path, names: ['small'])]);

    echo "wrappers, and streams at their position\n";
    DeviceArray::saveAll("compress.zlib://$path.gz", $small, format: $format);
    file_put_contents($path, 'before');
    DeviceArray::saveAll($appended = fopen($path, 'a'), $small, format: $format);
    fread($stream = fopen($path, 'r'), 6);
    show([DeviceArray::loadAll("compress.zlib://$path.gz"), DeviceArray::loadAll($stream), fclose($appended)]);
    unlink("$path.gz");

    echo "a disk that fills up, values that fail, and a wrapper that throws\n";
    DeviceArray::saveAll($path, $small);
    posix_setrlimit(POSIX_RLIMIT_FSIZE, 500_000, POSIX_RLIMIT_INFINITY);
    $error = thrownBy(fn () => @DeviceArray::saveAll($path, ['noise' => $noise]));
    posix_setrlimit(POSIX_RLIMIT_FSIZE, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);
    echo $error?->getMessage(), "\n";
    $failing = $small + ['b' => $small['a']->intdiv(arrayOf([1, 0]))];
    fails(fn () => DeviceArray::saveAll($path, $failing));
    fails(fn () => DeviceArray::saveAll('php://output', $failing, format: $format));
    fails(fn () => DeviceArray::saveAll('breaking://', $small, format: $format));
    Breaking::$bytes = substr(file_get_contents($path), 0, 20);
    fails(fn () => DeviceArray::loadAll('breaking://'));
    show([DeviceArray::loadAll($path), count(scandir($folder))]);
    unlink($path);
}

echo "open_basedir\n";
$outside = var_export(realpath(NAMED_FIXTURES . '/plain.npz'), true);
$allowed = var_export("$folder/allowed", true);
mkdir("$folder/allowed");
showChild(<<<PHP
    use Rindow\OpenCL\DeviceArray;
    \$arrays = [DeviceArray::fromArray([5])];
    chdir($allowed);
    ini_set('open_basedir', $allowed);
    foreach (['inside.npz', '../outside.npz', '../outside.safetensors'] as \$name) {
        echo get_debug_type(thrownBy(fn () => @DeviceArray::saveAll(\$name, \$arrays))), ' ';
    }
    echo get_debug_type(thrownBy(fn () => @DeviceArray::loadAll($outside))), ' ';
    show(DeviceArray::loadAll('inside.npz'));
    PHP);
?>
--EXPECT--
npz
[true,true]
[true,{"small":[1,2]}]
wrappers, and streams at their position
[{"a":[1,2]},{"a":[1,2]},true]
a disk that fills up, values that fail, and a wrapper that throws
Rindow\OpenCL\DeviceArray::saveAll(): Argument #1 ($file) must take all that is written, but failed: File too large
DivisionByZeroError: Division by zero
DivisionByZeroError: Division by zero
DomainException: broken
DomainException: broken
[{"a":[1,2]},3]
safetensors
[true,true]
[true,{"small":[1,2]}]
wrappers, and streams at their position
[{"a":[1,2]},{"a":[1,2]},true]
a disk that fills up, values that fail, and a wrapper that throws
Rindow\OpenCL\DeviceArray::saveAll(): Argument #1 ($file) must take all that is written, but failed: File too large
DivisionByZeroError: Division by zero
DivisionByZeroError: Division by zero
DomainException: broken
DomainException: broken
[{"a":[1,2]},3]
open_basedir
null RuntimeException RuntimeException RuntimeException [[5]] (exit 0)
