--TEST--
Small arrays work in a child that was forked before the first use; after it, arrays of any size throw
--EXTENSIONS--
pcntl
--INI--
rindow_opencl.host_limit=10000
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, OpenCLException};

require __DIR__ . '/../support/arrays.php';

function inChild(callable $work): void
{
    if (($child = pcntl_fork()) === 0) {
        $work();
        exit(7);
    }
    pcntl_waitpid($child, $status);
    show([pcntl_wifexited($status), pcntl_wexitstatus($status)]);
}

function attempt(callable $use): mixed
{
    try {
        return json_decode(json_encode($use()));
    } catch (OpenCLException $e) {
        return str_contains($e->getMessage(), 'fork') ? 'refused' : $e->getMessage();
    }
}

// A product of these opens the BLAS, which starts threads.
$square = fn () => DeviceArray::ones([64, 64], DType::float32)->evaluate();
inChild(fn () => show($square()->matmul($square())->sum()));

[$small, $large] = [$square()->matmul($square())->evaluate(), DeviceArray::ones(20_000, DType::int64)->evaluate()];
$large[0] = 5;
inChild(function () use ($small, $large, $square): void {
    show(array_map(attempt(...), [$large->sum(...), fn () => $large[15_000], $small->buffer(...)]));
    show(array_map(attempt(...), [$small->sum(...), fn () => $small[0][0] = 1, fn () => $small->matmul($small)[1][1]]));
    show(attempt(fn () => $square()->sum()));
});
show([$small->sum(), $large->sum()]);
?>
--EXPECT--
262144.0
[true,7]
["refused","refused","refused"]
["refused","refused","refused"]
"refused"
[true,7]
[262144.0,20004]
