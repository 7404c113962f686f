--TEST--
The verifier of the compiler's form accepts a sound function, and throws for each kind of damage
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';

Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

require __DIR__ . '/../support/internals.php';

$form = ['compiler/ir/builder.cpp', 'compiler/ir/flow.cpp', 'compiler/ir/verify.cpp'];
showInternalTest('verifier', 'cl/core/dtype.cpp', 'support/text.cpp', ...$form);
?>
--EXPECTF--
nothing: sound
no blocks: after a test: the function has no entry block without predecessors
wild edge: after a test: block 1 has an edge to a block that does not exist
one-way edge: after a test: block 3 is not among the predecessors of its successor
wrong terminator: after a test: block 1 jumps, but has not one successor
no terminator: after a test: block 3 has no terminator, or returns a value outside the exit of a routine
int condition: after a test: block 1 branches on what is no bool
wild operand: after a test: value 4 uses a value that is not defined
removed operand: after a test: value 5 uses a value that is not defined
own operand: after a test: value 4 uses a value whose definition does not dominate it
use past a join: after a test: block 4 uses a value whose definition does not dominate it
swapped phi: after a test: value 5 uses a value whose definition does not dominate it
short phi: after a test: value 5 is a phi without one operand for each predecessor
phi of two types: after a test: value 5 (operation %d) has operands, a type or an index that its operation does not take
two definitions: after a test: value 4 is defined twice
missing operand: after a test: value 4 (operation %d) has operands, a type or an index that its operation does not take
mixed operands: after a test: value 3 (operation %d) has operands, a type or an index that its operation does not take
wild fault: after a test: value 4 has a fault that does not exist
wild array: after a test: value 4 (operation %d) has operands, a type or an index that its operation does not take
exit 0
