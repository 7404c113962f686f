--TEST--
A Kernel takes a DeviceArray where buffer() would work, and a const parameter leaves it lazy
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, DeviceArray, OpenCL, Program};

require __DIR__ . '/../support/arrays.php';

$program = Program::fromSource(queue()->getContext(), <<<'CL'
    kernel void add(global const long* from, global long* to)
    {
        to[get_global_id(0)] += from[get_global_id(0)];
    }
    kernel void number(long value) {}
    CL);
$add = $program->kernel('add');
[$from, $to] = [arrayOf([0, 1, 2]) + 1, arrayOf([10, 20, 30])];

$reader = $to + 1;
$add->run(queue(), 3, [$from, $to]);
show([$to, $reader]);

echo "arguments that stay bound\n";
$add->setArgs(to: $to, from: $from);
$reader = $to + 1;
$from[0] = 100;
$add->enqueueNDRange(queue(), [3]);
show([$to, $reader]);

echo "steps are queued at once only if they read what a kernel may write\n";
withHostLimit('0', function () use ($from, $to): void {
    foreach ([$from, $to] as $array) {
        $before = allocationsSoFar();
        $step = $array + 1;
        show(allocationsSoFar() - $before);
    }
});

echo "a kernel keeps what is bound\n";
$add->setArg(0, arrayOf([1, 1, 1]));
$churn = DeviceArray::full(3, 9)->evaluate();
$add->run(queue(), 3);
show($to);

echo "contiguous views\n";
$add->run(queue(), 2, [arrayOf([[1, 2], [3, 4]])[0], $to[':2']]);
show($to);

echo "refusals\n";
$alignment = deviceInfo(OpenCL::CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
fails(fn () => $add->run(queue(), 2, [$from['::2'], $to]));
withLimit($alignment, fn () => $add->setArg(1, $to['1:']));
fails(fn () => $add->run(queue(), 1, [floatsOf([1, 2]), $to]));
fails(fn () => $program->kernel('number')->setArg(0, $to));
fails(fn () => $add->run(otherQueue(), 3, [$from, $to]));
$add->setArgs($from, $to);
fails(fn () => $add->enqueueNDRange(otherQueue(), [3]));
fails(fn () => $add->setArg(0, arrayOf([1], null, new CommandQueue(Context::create()))));
fails(fn () => $add->run(queue(), 3, [$from->intdiv(arrayOf([1, 0, 1])), $to]));
show($to);
?>
--EXPECT--
[[11,22,33],[11,21,31]]
arguments that stay bound
[[111,24,36],[12,23,34]]
steps are queued at once only if they read what a kernel may write
0
1
a kernel keeps what is bound
[112,25,37]
contiguous views
[113,27,37]
refusals
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 0 (global long* from) of kernel "add" must be contiguous, since a Buffer cannot express this view; use copy()
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 1 (global long* to) of kernel "add" must start at a multiple of <limit> bytes on "<device>", since a Buffer cannot express this view; use copy()
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 0 (global long* from) of kernel "add" must be an array of int64, but is one of float32
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 0 (long value) of kernel "number" must be a number, DeviceArray given
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #1 ($queue) must be the queue() of the DeviceArray that is parameter 0 (global long* from) of kernel "add"
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): the queue must be the queue() of the DeviceArray that is parameter 0 (global long* from) of kernel "add"
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 0 (global long* from) of kernel "add" must belong to the kernel's context
DivisionByZeroError: Division by zero
[113,27,37]
