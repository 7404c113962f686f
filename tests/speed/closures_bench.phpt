--TEST--
bench/closures.php runs, and its closures, OpenCL C and plain PHP agree
--FILE--
<?php

require __DIR__ . '/../support/features.php';

// Its optimiser miscompiles the ray tracer in OpenCL C.
isPocl(7) && putenv('POCL_EXTRA_BUILD_FLAGS=-cl-opt-disable');

$bench = phpCommand(__DIR__ . '/../../bench/closures.php', '--quick');
echo implode(runProcess($bench)), "\n";
echo implode(runProcess([...$bench, '--only=saxpy,sort']));
?>
--EXPECTF--
Device: %s

| Kernel | Items | Closure | OpenCL C | Closure / C | Group size of C | Plain PHP | PHP / closure |
|---|---|---|---|---|---|---|---|
| saxpy | 256 | %s |
| stencil | 16×16 | %s |
| matmul | 16×16 | %s |
| tiled_matmul | 16×16 | %s |
| mandelbrot | 32×32 | %s |
| nbody | 64 | %s |
| histogram | 256 | %s |
| ray_tracer | 32×32 | %s |

Closure / C: geometric mean %f, worst %f (%s).
Plain PHP %s

| Cost of | Closure | OpenCL C | Closure / C |
|---|---|---|---|
| a warm launch | %s |
| with a new closure and ClosureKernel | %s |
| with an int that changes | %s |
| with a check that depends on data | %s |
| translating 20 lines | %s |
| the first result of new code | %s |

Every result was correct.
exit 0
bench: There is no row 'sort'. There are: saxpy,%s
exit 2
