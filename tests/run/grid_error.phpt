--TEST--
A bad grid gets a message with the dimension and the limit
--FILE--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$program = sharedProgram($context, 'arguments');
$kernel = $program->kernel('affine');
$kernel->setArgs(zeros($context, 1), 1, 0);

fails(fn () => $kernel->run($queue, 10, local: 4));
fails(fn () => $kernel->run($queue, [8, 9], local: [4, 2]));
fails(fn () => $kernel->run($queue, [8, 8, 7], local: [1, 1, 2]));
fails(fn () => $kernel->run($queue, [8, 8], local: 4));
fails(fn () => $kernel->run($queue, [8, 8], offset: [1, 2, 3]));
fails(fn () => $kernel->run($queue, [8, 8], local: [4, 0]));
fails(fn () => $kernel->run($queue, [4, -1]));
fails(fn () => $kernel->run($queue, []));
fails(fn () => $kernel->run($queue, [1, 1, 1, 1]));
fails(fn () => $kernel->run($queue, [1, 2.5]));
fails(fn () => $kernel->run($queue, 1, offset: -1));

$limits = deviceInfo(OpenCL::CL_DEVICE_MAX_WORK_ITEM_SIZES);
foreach ([0, 1, 2] as $dimension) {
    $size = array_replace([1, 1, 1], [$dimension => 100000]);
    withLimit($limits[$dimension], fn () => $kernel->run($queue, $size, local: $size));
}
$size = [60, 60, 60];
withLimit(deviceInfo(OpenCL::CL_DEVICE_MAX_WORK_GROUP_SIZE), fn () => $kernel->run($queue, $size, local: $size));

fails(fn () => $program->kernel('fixed_group')->run($queue, [8, 8], [zeros($context, 1)], [4, 4]));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must divide the range, but 4 does not divide 10 in dimension 0
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must divide the range, but 2 does not divide 9 in dimension 1
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must divide the range, but 2 does not divide 7 in dimension 2
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must have as many entries as the range, 2, but has 1
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #5 ($offset) must have as many entries as the range, 2, but has 3
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must be at least 1 in dimension 1, but is 0
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #2 ($global) must be at least 0 in dimension 1, but is -1
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #2 ($global) must have one to three entries, but has 0
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #2 ($global) must have one to three entries, but has 4
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #2 ($global) must be a whole number in dimension 1, but is 2.5
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #5 ($offset) must be at least 0 in dimension 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must be at most <limit> in dimension 0 on "<device>", but is 100000
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must be at most <limit> in dimension 1 on "<device>", but is 100000
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must be at most <limit> in dimension 2 on "<device>", but is 100000
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must hold at most <limit> work-items in all on "<device>", but holds 216000
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #4 ($local) must be 2 in dimension 1, as kernel "fixed_group" requires groups of 4 x 2 x 1
