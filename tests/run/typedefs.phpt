--TEST--
A typedef or enum takes what its real type takes, and is checked as that
--FILE--
<?php

use Rindow\OpenCL\{DType, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$source = '
    typedef REAL real;
    typedef real amount;
    typedef uchar small;
    typedef float2 pair;
    typedef enum { LOW = 1, HIGH = 7 } level;
    typedef struct { float a, b; } record;
    kernel void k(global real* out, amount a, small s, pair p, level l) {
        out[0] = a; out[1] = s; out[2] = p.y; out[3] = l;
    }
    kernel void r(record value) {}';
foreach (['float' => DType::float32, 'long' => DType::int64] as $real => $dtype) {
    $program = Program::fromSource($context, $source, "-DREAL=$real");
    $out = zeros($context, 4, $dtype);
    $program->kernel('k')->run($queue, 1, ['out' => $out, 'a' => -3, 's' => 255, 'p' => [1, 2], 'l' => 7]);
    show($out->toArray($queue));
}
$kernel = $program->kernel('k');
fails(fn () => $kernel->setArgs(a: 1.5));
fails(fn () => $kernel->setArgs(s: 256));
fails(fn () => $kernel->setArgs(p: 1));
fails(fn () => $program->kernel('r')->setArgs(1));
?>
--EXPECT--
[-3.0,255.0,2.0,7.0]
[-3,255,2,7]
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (amount a) of kernel "k" must fit int64, but is 1.5
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 2 (small s) of kernel "k" must fit uint8, but is 256
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 3 (pair p) of kernel "k" must be a list of numbers, int given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (record value) of kernel "r" must be a Value, int given
