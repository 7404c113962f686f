--TEST--
Local memory is positive, fits the device, and is all that a local pointer takes
--FILE--
<?php

use Rindow\OpenCL\LocalMemory;

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$reverse = sharedProgram($context, 'arguments')->kernel('reverse_groups');
$data = zeros($context, 4);

fails(fn () => new LocalMemory(0));
fails(fn () => new LocalMemory(-4));
fails(fn () => $reverse->setArgs($data, $data));
fails(fn () => $reverse->setArgs($data, 16));
fails(fn () => $reverse->setArgs($data, null));
failsOnDevice(fn () => $reverse->run($queue, 4, [$data, new LocalMemory(1 << 30)], 4));
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\LocalMemory::__construct(): Argument #1 ($bytes) must be at least 1, but is 0
InvalidArgumentException: Rindow\OpenCL\LocalMemory::__construct(): Argument #1 ($bytes) must be at least 1, but is -4
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (local int* scratch) of kernel "reverse_groups" must be local memory, Buffer given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (local int* scratch) of kernel "reverse_groups" must be local memory, int given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (local int* scratch) of kernel "reverse_groups" must be local memory, null given
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 1 (local int* scratch) of kernel "reverse_groups" must take at most the device's %d bytes of local memory, but takes 1073741824
