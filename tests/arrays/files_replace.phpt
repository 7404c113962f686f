--TEST--
save() replaces a file whole or not at all
--SKIPIF--
<?php

require __DIR__ . '/../support/process.php';

skipWithoutExtensions('pcntl', 'posix', 'zlib');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/npy.php';

$folder = scratchDirectory();
$path = "$folder/array.npy";
[$old, $new] = [arrayOf([1, 2]), arrayOf([3])];
$large = DeviceArray::fromString(random_bytes(4000), DType::uint8);
$files = fn () => array_values(array_diff(scandir($folder), ['.', '..']));
$inFolder = function (callable $call) use ($folder): void {
    ob_start();
    fails($call);
    echo str_replace($folder, '<folder>', ob_get_clean());
};

echo "a disk that fills up\n";
$old->save($path);
pcntl_signal(SIGXFSZ, SIG_IGN);
foreach (['', 'file://', 'compress.zlib://', 'php://filter/write=zlib.deflate/resource='] as $wrapper) {
    posix_setrlimit(POSIX_RLIMIT_FSIZE, 1000, POSIX_RLIMIT_INFINITY);
    $errors = array_map(fn ($name) => thrownBy(fn () => @$large->save("$wrapper$name")), [$path, "$path.new"]);
    posix_setrlimit(POSIX_RLIMIT_FSIZE, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);
    show([...array_map(get_debug_type(...), $errors), DeviceArray::load($path), $files()]);
}
$large->save("compress.zlib://$path");
show(DeviceArray::load("compress.zlib://$path")->readString() === $large->readString());

echo "permissions, links, and a reader of the old file\n";
$old->save($path);
chmod($path, 0640);
$reader = fopen($path, 'r');
symlink('array.npy', "$folder/link");
symlink("$folder/later.npy", "$folder/dangling");
umask(0002);
chdir($folder);
$new->save('link');
$new->save('dangling');
show([DeviceArray::load($reader), DeviceArray::load($path), is_link('link'), is_link('dangling'), $files()]);
printf("%o %o\n", fileperms($path) & 0777, fileperms('later.npy') & 0777);

echo "pipes and output\n";
posix_mkfifo('pipe', 0600);
$pipe = fopen('pipe', 'r+');
$new->save('pipe');
show([DeviceArray::load($pipe), filetype('pipe')]);
ob_start();
$new->save('php://output');
show(ob_get_clean() === savedBytes($new));
$code = 'Rindow\OpenCL\DeviceArray::fromArray([3])->save("/dev/stdout");';
$child = proc_open(phpCommand('-r', $code), [1 => ['pipe', 'w']], $pipes);
show(DeviceArray::load($pipes[1]));
proc_close($child);

echo "a wrapper that cannot flush, and one whose flush fails\n";
class Sink
{
    /** @var resource */
    public $context;

    public function stream_open(): bool
    {
        return true;
    }

    public function stream_write(string $bytes): int
    {
        return strlen($bytes);
    }
}
class BlockedSink extends Sink
{
    public function stream_flush(): bool
    {
        return false;
    }
}
stream_wrapper_register('sink', Sink::class);
stream_wrapper_register('blocked', BlockedSink::class);
fails(fn () => $new->save('sink://'));
fails(fn () => $new->save('blocked://'));
fails(fn () => $new->save(fopen('blocked://', 'w')));

echo "a file or a folder that is not writable\n";
$isRoot = posix_geteuid() === 0;
foreach ([[0777, 0444], [0555, 0666]] as [$ofFolder, $ofFile]) {
    chmod($folder, $ofFolder);
    chmod($path, $ofFile);
    $isRoot && posix_seteuid(65534);
    $inFolder(fn () => $old->save($path));
    $isRoot && posix_seteuid(0);
}
chmod($folder, 0700);

echo "open_basedir\n";
mkdir('allowed');
symlink($path, 'allowed/outside');
$allowed = var_export("$folder/allowed", true);
showChild(<<<PHP
    \$array = Rindow\OpenCL\DeviceArray::fromArray([5]);
    chdir($allowed);
    ini_set('open_basedir', $allowed);
    foreach (['inside', 'outside', '../array.npy', 'compress.zlib://../new.npy'] as \$name) {
        echo get_debug_type(thrownBy(fn () => @\$array->save(\$name))), ' ';
    }
    PHP);
show([DeviceArray::load($path), $files()]);
?>
--EXPECT--
a disk that fills up
["RuntimeException","RuntimeException",[1,2],["array.npy"]]
["RuntimeException","RuntimeException",[1,2],["array.npy"]]
["RuntimeException","RuntimeException",[1,2],["array.npy"]]
["RuntimeException","RuntimeException",[1,2],["array.npy"]]
true
permissions, links, and a reader of the old file
[[1,2],[3],true,true,["array.npy","dangling","later.npy","link"]]
640 664
pipes and output
[[3],"fifo"]
true
[3]
a wrapper that cannot flush, and one whose flush fails
nothing was thrown
RuntimeException: Rindow\OpenCL\DeviceArray::save(): Argument #1 ($file) must take all that is written, but failed or would block
RuntimeException: Rindow\OpenCL\DeviceArray::save(): Argument #1 ($file) must take all that is written, but failed or would block
a file or a folder that is not writable
RuntimeException: Rindow\OpenCL\DeviceArray::save(): Argument #1 ($file) must name a file that can be written, but "<folder>/array.npy" cannot: Permission denied
RuntimeException: Rindow\OpenCL\DeviceArray::save(): Argument #1 ($file) must name a file that can be written, but "<folder>/array.npy" cannot: Permission denied; it is replaced through a new file in its folder, and only a stream from fopen() is written in place
open_basedir
null RuntimeException RuntimeException RuntimeException (exit 0)
[[3],["allowed","array.npy","dangling","later.npy","link","pipe"]]
