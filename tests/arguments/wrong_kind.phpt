--TEST--
An argument of the wrong kind is refused with the kernel's and the parameter's name
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, LocalMemory, Program, Value};

require __DIR__ . '/../support/parameters.php';

$context = Context::create();
$queue = new CommandQueue($context);
$out = new Buffer($context, 8);
$kernel = Program::fromSource($context, MIX_SOURCE)->kernel('mix_all');
$kernel->setArgs($out, Buffer::fromArray($context, [100], DType::int32), new LocalMemory(4), 20, 3);
$set = fn (...$arguments) => fails(fn () => $kernel->setArg(...$arguments));

echo "for a pointer\n";
$set(0, 4096, DType::int64);
$set(0, $queue);
$set(1, 1.5, DType::float64);
$set(1, null, 8);

echo "for local memory\n";
$set(2, $out);
$set(2, 4, DType::int64);
$set(2, null);
$set(2, null, -4);

echo "for a number\n";
$set(3, $out);
$set(3, $queue);
$set(3, null);
$set(3, null, 8);
$set(3, 1, DType::int32);
$set(3, 1, DType::float64);
$set(4, Value::bytes('12345678'));

echo "the earlier arguments still stand\n";
$kernel->enqueueNDRange($queue, [1]);
show(contents($queue, $out, DType::int64));
?>
--EXPECT--
for a pointer
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 0 (global long* out) of kernel "mix_all" must be a Buffer, an SvmBuffer or null, int64 given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 0 (global long* out) of kernel "mix_all" must be a Buffer, an SvmBuffer or null, a host's CommandQueue given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 1 (constant int* table) of kernel "mix_all" must be a Buffer, an SvmBuffer or null, float64 given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 1 (constant int* table) of kernel "mix_all" must be a Buffer, an SvmBuffer or null, local memory given
for local memory
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 2 (local int* scratch) of kernel "mix_all" must be local memory, Buffer given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 2 (local int* scratch) of kernel "mix_all" must be local memory, int64 given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 2 (local int* scratch) of kernel "mix_all" must be local memory, null given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): Argument #3 ($dtype) must be a byte count of at least 1 for local memory, but is -4
for a number
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 3 (long wide) of kernel "mix_all" must be a number, Buffer given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 3 (long wide) of kernel "mix_all" must be a number, a host's CommandQueue given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 3 (long wide) of kernel "mix_all" must be a number, null given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 3 (long wide) of kernel "mix_all" must be a number, local memory given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 3 (long wide) of kernel "mix_all" must be 8 bytes, but the int32 given is 4
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 3 (long wide) of kernel "mix_all" must be int64, float64 given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 4 (int narrow) of kernel "mix_all" must be 4 bytes, but the Value given is 8
the earlier arguments still stand
[123]
