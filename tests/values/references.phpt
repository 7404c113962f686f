--TEST--
Arrays whose elements are references are as good as any, and stay as they were
--INI--
rindow_opencl.workarounds=-CutsLoops
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, Program, Value};

require __DIR__ . '/../support/classic.php';

/** The same array, with every element at every depth a reference, as foreach by reference leaves them. */
function referenced(array $values): array
{
    static $holders = [];
    foreach ($values as &$value) {
        $value = is_array($value) ? referenced($value) : $value;
        $holders[] = &$value;
    }
    return $values;
}

$context = Context::create();
$queue = new CommandQueue($context);

$program = new Program($context, referenced(['#include "nothing.h"', "\n", classicSource()]));
$program->compile(referenced(['nothing.h' => new Program($context, '// nothing')]));
show(saxpyResult(new Program($context, referenced([$program]), Program::TYPE_COMPILED_PROGRAM)));

$program = Program::fromSource($context, 'kernel void id(global int *out, int2 add)
    { out[get_global_id(0) - 5] = get_global_id(0) + add.y; }');
$kernel = Program::fromBinaries($context, referenced($program->getBinaries()))->kernel('id');
$buffer = Buffer::fromArray($context, referenced([[1, 2], [3, 4]]), DType::int32);
$global = referenced([2]);
$kernel->run($queue, $global, referenced(['out' => $buffer, 'add' => [0, 10]]), referenced([1]), referenced([5]));
show(contents($queue, $buffer));
$kernel->setArg(1, Value::of(referenced([0, 20]), DType::int32));
$kernel->enqueueNDRange($queue, $global, referenced([1]), referenced([5]));
show([contents($queue, $buffer), $global]);

$host = ints(0, 0);
$buffer->readRect($queue, $host, referenced([4, 1]), 0, referenced([8]), referenced([4]));
show($host->toArray());
show(HostBuffer::fromArray(referenced([[1, 2]]), DType::complex64)->toArray());
?>
--EXPECT--
[6.0,9.0,12.0]
[15,16,3,4]
[[25,26,3,4],[2]]
[0,3]
[[1.0,2.0]]
