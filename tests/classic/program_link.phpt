--TEST--
compile() with headers, and linking objects and libraries
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL, Program};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$type = fn (Program $program) => $program->getBuildInfo(OpenCL::CL_PROGRAM_BINARY_TYPE);

$main = new Program($context, '#include "real.h"
    #include "scale.h"
    kernel void saxpy(global real *x, global real *y, float a)
    { y[get_global_id(0)] += scale(a, x[get_global_id(0)]); }');
$main->compile([
    'real.h' => new Program($context, 'typedef REAL real;'),
    'scale.h' => new Program($context, 'float scale(float a, float x);'),
], '-DREAL=float', $context->getDevices());
show([$type($main), $main->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_OPTIONS)]);

$scale = compiled($context, 'float scale(float a, float x) { return a * x; }');
$linked = new Program($context, [$main, $scale], Program::TYPE_COMPILED_PROGRAM);
show([$type($linked), $linked->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_OPTIONS), saxpyResult($linked)]);

echo "through a library\n";
$library = new Program($context, [$scale], Program::TYPE_COMPILED_PROGRAM, $context->getDevices(), '-create-library');
$linked = new Program($context, [$main, $library], Program::TYPE_COMPILED_PROGRAM);
show($type($library));
unset($main, $scale, $library);
show(saxpyResult($linked));
?>
--EXPECT--
[1,"-DREAL=float"]
[4,"",[6.0,9.0,12.0]]
through a library
2
[6.0,9.0,12.0]
