--TEST--
A Value or number of the wrong size for a typedef or struct is refused, and the right one then works
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL, Program, Value};

require __DIR__ . '/../support/common.php';

$context = Context::create();
$queue = new CommandQueue($context);
$source = <<<'CL'
    typedef REAL real;
    struct Table { int entries[100]; char last; };
    typedef float3 point;
    kernel void read_all(global float* out, const real scale, struct Table table, point at)
    {
        out[0] = scale * (table.entries[99] + table.last + at.z);
    } // and no newline
    CL;

// The last Program comes from the program cache, where that is on.
foreach ([['float', DType::float32], ['short', DType::int16], ['short', DType::int16]] as [$real, $dtype]) {
    $kernel = Program::fromSource($context, $source, "-DREAL=$real")->kernel('read_all');
    $mistakes = [
        'real scale' => fn () => $kernel->setArg(1, 2.0, DType::float64),
        'Table table' => fn () => $kernel->setArgs(table: Value::bytes(str_repeat("\0", 401))),
        'point at' => fn () => $kernel->setArgs(at: Value::of([1, 2], DType::float32)),
    ];
    foreach ($mistakes as $parameter => $mistake) {
        try {
            $mistake();
            echo "$parameter: taken\n";
        } catch (Exception $e) {
            $named = str_contains($e->getMessage(), "$parameter) of kernel \"read_all\"");
            echo $named && $e->getCode() === OpenCL::CL_INVALID_ARG_SIZE ? '' : "{$e->getMessage()}\n";
        }
    }
    $out = new Buffer($context, 4, dtype: DType::float32);
    $table = Value::bytes(pack('l100cx3', ...range(1, 100), ...[20]));
    $kernel->run($queue, 1, [$out, Value::of(2, $dtype), $table, Value::of([1, 2, 3], DType::float32)]);
    show($out->toArray($queue));
}
?>
--EXPECT--
[246.0]
[246.0]
[246.0]
