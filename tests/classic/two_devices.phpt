--TEST--
Queues, builds and binaries of a two-device context, and devices that are not its own
--ENV--
POCL_DEVICES=pthread pthread
--SKIPIF--
<?php

require __DIR__ . '/../support/classic.php';

skipUnless(twoDevices() !== null, 'second device on its platform');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, OpenCL, Program};

require __DIR__ . '/../support/classic.php';

$devices = twoDevices();
[$first, $second] = [$devices->getOne(0), $devices->getOne(1)];
$context = new Context($devices);

echo "one binary for each device\n";
$program = Program::fromSource($context, SAXPY_SOURCE);
foreach ([$program->getInfo(OpenCL::CL_PROGRAM_BINARIES), $program->getBinaries()] as $binaries) {
    show([count($binaries), saxpyResult(Program::fromBinaries($context, $binaries), $second)]);
    fails(fn () => Program::fromBinaries($context, $binaries[0]));
    fails(fn () => new Program($context, $binaries, Program::TYPE_BINARY, $second));
}
show(saxpyResult(Program::fromBinaries($context, $binaries[1], null, $second), $second));

echo "a build for the second device alone\n";
$program = new Program($context, SAXPY_SOURCE);
$program->build(null, $second);
show([$program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_STATUS, $second), saxpyResult($program, $second)]);
fails(fn () => saxpyResult($program, $first));

echo "a device of another context\n";
$narrow = new Context($first);
$program = Program::fromSource($narrow, SAXPY_SOURCE);
fails(fn () => new CommandQueue($narrow, $second));
fails(fn () => new Program($narrow, $binaries[1], Program::TYPE_BINARY, $second));
fails(fn () => $program->build(null, $second));
fails(fn () => $program->compile(null, null, $devices));
fails(fn () => $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_LOG, $second));
fails(fn () => $program->kernel('saxpy')->getWorkGroupInfo(OpenCL::CL_KERNEL_WORK_GROUP_SIZE, $second));
show(saxpyResult($program));
?>
--EXPECTF--
one binary for each device
[2,[6.0,9.0,12.0]]
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold one binary for each of the 2 devices, but holds 1
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must hold one binary for each of the 1 devices, but holds 2
[2,[6.0,9.0,12.0]]
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold one binary for each of the 2 devices, but holds 1
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must hold one binary for each of the 1 devices, but holds 2
[6.0,9.0,12.0]
a build for the second device alone
[0,[6.0,9.0,12.0]]
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_PROGRAM_EXECUTABLE (-45): kernel "saxpy" has not been built for "%s"
a device of another context
InvalidArgumentException: Rindow\OpenCL\CommandQueue::__construct(): Argument #2 ($device) must start with a device of the context, which "%s" is not
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #4 ($devices) must hold only devices of the context, which "%s" is not
InvalidArgumentException: Rindow\OpenCL\Program::build(): Argument #2 ($devices) must hold only devices of the program, which "%s" is not
InvalidArgumentException: Rindow\OpenCL\Program::compile(): Argument #3 ($devices) must hold only devices of the program, which "%s" is not
InvalidArgumentException: Rindow\OpenCL\Program::getBuildInfo(): Argument #2 ($devices) must hold only devices of the program, which "%s" is not
InvalidArgumentException: Rindow\OpenCL\Kernel::getWorkGroupInfo(): Argument #2 ($devices) must hold only devices of the built program, which "%s" is not
[6.0,9.0,12.0]
