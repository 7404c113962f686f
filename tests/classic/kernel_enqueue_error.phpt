--TEST--
Kernel::enqueueNDRange refuses bad ranges, also those that wrap around
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, Kernel};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$out = Buffer::fromArray($context, [7, 7], DType::int32);
$kernel = new Kernel(classicProgram($context), 'coordinates');
$kernel->setArg(0, $out);
$launch = fn (...$arguments) => fails(fn () => $kernel->enqueueNDRange($queue, ...$arguments));

echo "global size\n";
foreach ([2, [], [1, 1, 1, 1], [0], [2, -1], ['two'], [1.5], [null], [1 << 32, 1 << 32]] as $global) {
    $launch($global);
}

echo "local size\n";
foreach ([[1, 1], [0], [-1], [3]] as $local) {
    $launch([2], $local);
}
$launch([1 << 20], [1 << 20]);

echo "offset\n";
foreach ([[0, 0], [-1]] as $offset) {
    $launch([2], null, $offset);
}

show(contents($queue, $out));
$kernel->enqueueNDRange($queue, [2]);
show(contents($queue, $out));
?>
--EXPECTF--
global size
TypeError: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #2 ($global_work_size) must be of type array, int given
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #2 ($global_work_size) must have one to three entries, but has 0
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #2 ($global_work_size) must have one to three entries, but has 4
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #2 ($global_work_size) must be at least 1 in dimension 0, but is 0
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #2 ($global_work_size) must be at least 1 in dimension 1, but is -1
TypeError: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #2 ($global_work_size) must hold only values of type int, string given
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #2 ($global_work_size) must be a whole number in dimension 0, but is 1.5
TypeError: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #2 ($global_work_size) must hold only values of type int, null given
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #2 ($global_work_size) must hold at most %d work-items in all, which is 4294967295 work-groups
local size
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #3 ($local_work_size) must have as many entries as the range, 1, but has 2
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #3 ($local_work_size) must be at least 1 in dimension 0, but is 0
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #3 ($local_work_size) must be at least 1 in dimension 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #3 ($local_work_size) must divide the range, but 3 does not divide 2 in dimension 0
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #3 ($local_work_size) must be at most %d in dimension 0 on "%s", but is 1048576
offset
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #4 ($global_work_offset) must have as many entries as the range, 1, but has 2
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #4 ($global_work_offset) must be at least 0 in dimension 0, but is -1
[7,7]
[0,1]
