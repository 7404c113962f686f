--TEST--
Program::fromIL() refuses what is no SPIR-V module, and constants that the module lacks
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('SPIR-V');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, DType, Program, Value};

require __DIR__ . '/../support/features.php';

require __DIR__ . '/../support/spirv.php';

$context = Context::create();
$module = seriesModule();

fails(fn () => Program::fromIL($context, ''));
fails(fn () => Program::fromIL($context, 'kernel void k(int unused) {}'));
fails(fn () => Program::fromIL($context, substr($module, 0, -1)));
fails(fn () => Program::fromIL($context, substr($module, 0, 20)));
fails(fn () => Program::fromIL($context, substr($module, 0, -12)));
fails(fn () => Program::fromIL($context, substr($module, 0, -4)));
fails(fn () => Program::fromIL($context, $module, null, [7 => 10]));
fails(fn () => Program::fromIL($context, $module, null, ['step' => true]));
fails(fn () => Program::fromIL($context, $module, null, [-1 => true]));
fails(fn () => Program::fromIL($context, $module, null, [8 => true]));
fails(fn () => Program::fromIL($context, $module, null, [7 => Value::of(1, DType::int64)]));
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\Program::fromIL(): Argument #2 ($il) must be a SPIR-V module
InvalidArgumentException: Rindow\OpenCL\Program::fromIL(): Argument #2 ($il) must be a SPIR-V module
InvalidArgumentException: Rindow\OpenCL\Program::fromIL(): Argument #2 ($il) must be a SPIR-V module
InvalidArgumentException: Rindow\OpenCL\Program::fromIL(): Argument #2 ($il) must be a SPIR-V module
InvalidArgumentException: Rindow\OpenCL\Program::fromIL(): Argument #2 ($il) must be a whole SPIR-V module, but is truncated or damaged
InvalidArgumentException: Rindow\OpenCL\Program::fromIL(): Argument #2 ($il) must be a whole SPIR-V module, but is truncated or damaged
TypeError: Rindow\OpenCL\Program::fromIL(): Argument #4 ($constants) must hold only values of type Rindow\OpenCL\Value, int given
InvalidArgumentException: Rindow\OpenCL\Program::fromIL(): Argument #4 ($constants) must have the ids of specialization constants as its keys
InvalidArgumentException: Rindow\OpenCL\Program::fromIL(): Argument #4 ($constants) must have the ids of specialization constants as its keys
OpenCLException: clSetProgramSpecializationConstant failed with CL_INVALID_%s: the module has no specialization constant 8 of 1 bytes
OpenCLException: clSetProgramSpecializationConstant failed with CL_INVALID_VALUE (-30): the module has no specialization constant 7 of 8 bytes
