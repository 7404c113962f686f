--TEST--
cache_size bounds the generated kernels in PoCL's folder, and nothing else there is removed
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsPocl();
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$folder = scratchDirectory();
showChild(<<<'PHP'
    use Rindow\OpenCL\{ClosureKernel, Grid};

    require SUPPORT . '/closures.php';

    $folder = getenv('POCL_CACHE_DIR');
    $programs = fn (string $kernel) => array_map('dirname', glob("$folder/*/*/$kernel", GLOB_ONLYDIR));
    $age = function (string $path, int $seconds) use (&$age): void {
        array_map(fn ($inner) => $age($inner, $seconds), glob("$path/*"));
        touch($path, time() - $seconds);
    };
    // Returns the folder of the program that it has compiled.
    $compile = function (ClosureKernel $kernel) use ($programs): string {
        $before = $programs('rindow_opencl_*');
        $kernel->run(queue(), 1, [$out = zeroed(70000)]);
        echo $out->toArray(queue(), 0, 1)[0], ': ';
        return current(array_diff($programs('rindow_opencl_*'), $before));
    };
    $left = function (string ...$paths): void {
        clearstatcache();
        show(array_map('is_dir', $paths));
    };

    Program::fromSource(queue()->getContext(), 'kernel void own(global long* x) { *x = 1; }')
        ->kernel('own')->run(queue(), 1, [zeroed(1)]);
    queue()->finish();
    [$own] = $programs('own');
    $elsewhere = scratchDirectory();
    mkdir("$elsewhere/PROGRAM/rindow_opencl_closure", recursive: true);
    file_put_contents("$elsewhere/PROGRAM/file", str_repeat('x', 1 << 20));
    symlink($elsewhere, "$folder/ZZ");
    $age($folder, 9000);

    $kernel = new ClosureKernel(fn (array &$out) => $out[Grid::index()] = 1);
    $first = $compile($kernel);
    $second = $compile(new ClosureKernel(fn (array &$out) => $out[0] = 2));
    $age($first, 8000);
    $age($second, 7000);
    file_put_contents("$first/more", str_repeat('x', 1 << 20));
    touch("$first/more", time() - 8000);
    $left($first, $second);

    // The oldest goes, and then the rest fit.
    ini_set('rindow_opencl.cache_size', '1M');
    $third = $compile(new ClosureKernel(fn (array &$out) => $out[0] = 3));
    $left($first, $second, $third);

    // What has just been used stays, whatever the bound.
    ini_set('rindow_opencl.cache_size', '1');
    $fourth = $compile(new ClosureKernel(fn (array &$out) => $out[0] = 4));
    $left($second, $third, $fourth);
    $left($own, "$elsewhere/PROGRAM/rindow_opencl_closure");

    // A kernel whose folder has gone still runs, also over a range for which PoCL compiles it again.
    foreach ([1, 70000] as $items) {
        $kernel->run(queue(), $items, [$out = zeroed(70000)]);
        show(array_sum($out->toArray(queue())));
    }
    PHP, ['env', "POCL_CACHE_DIR=$folder"], ['rindow_opencl.cache' => '0']);
?>
--EXPECT--
1: 2: [true,true]
3: [false,true,true]
4: [false,true,true]
[true,true]
1
70000 (exit 0)
