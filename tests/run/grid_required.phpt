--TEST--
A launch without a group size takes the one that the kernel requires
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

skipUnless(!str_contains(deviceName(), 'Oclgrind'), 'check of a required group size');
?>
--FILE--
<?php

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$kernel = sharedProgram($context, 'arguments')->kernel('fixed_group');
$out = zeros($context, 1);

$kernel->run($queue, [4, 2], [$out]);
show($out->toArray($queue));
fails(fn () => $kernel->run($queue, [8, 7]));
?>
--EXPECT--
[42]
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must divide the range, but 2 does not divide 7 in dimension 1
