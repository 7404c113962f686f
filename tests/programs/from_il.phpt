--TEST--
Program::fromIL() builds SPIR-V, with specialization constants
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('SPIR-V');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, OpenCL, Program, Value};

require __DIR__ . '/../support/features.php';

require __DIR__ . '/../support/spirv.php';

[$context, $queue] = contextAndQueue();
$out = zeros($context, 4);
foreach ([null, [7 => Value::of(10, DType::int32)], [9 => true, 7 => Value::of(3, DType::int32)]] as $constants) {
    $program = Program::fromIL($context, seriesModule(), null, $constants);
    $program->kernel('series')->run($queue, 4, [$out, Value::of(100, DType::int32)]);
    show($out->toArray($queue));
}
show([$program->getKernelNames(), $program->getSource(), $program->getInfo(OpenCL::CL_PROGRAM_IL) === seriesModule()]);
?>
--EXPECT--
[100,101,102,103]
[100,110,120,130]
[-100,-103,-106,-109]
[["series"],"",true]
