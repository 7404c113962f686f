--TEST--
persistent() keeps an array under a key, until forget(), even after a kernel has failed on it
--FILE--
<?php

use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, Context, DeviceArray};

require __DIR__ . '/../support/arrays.php';

$created = 0;
$kept = function (string $key = 'table') use (&$created): DeviceArray {
    return DeviceArray::persistent($key, function (CommandQueue $queue) use (&$created): DeviceArray {
        return arrayOf([[0, 1], [2, 3]], null, $queue) + ++$created;
    });
};
show([$kept(), $kept(), $kept("table\0"), $created]);

echo "all who ask share it, and its readers are evaluated before a write\n";
$reader = $kept() + 1;
$kept()[0][0] = 9;
show([$kept(), $reader]);

echo "the keys are apart from those of Buffers\n";
show(Buffer::persistentKeys(queue()->getContext()));

echo "forget()\n";
$held = $kept();
show([DeviceArray::forget('table'), DeviceArray::forget('table'), $held, $kept()]);

echo "a part is copied, so that it does not keep the whole\n";
$whole = arrayOf([1, 2, 3]);
$part = DeviceArray::persistent('part', fn () => $whole['1:']);
$whole[1] = 0;
show($part);

echo "a kernel that fails\n";
$spill = new ClosureKernel(fn (int $column, array &$table) => $table[0][$column] = 0);
$spill->run(queue(), 1, [1, $kept()]);
show($kept());
$held = $kept();
fails(fn () => runAndFinish($spill, 1, [2, $held]));
fails(fn () => $kept()->toArray());
fails(fn () => $held->toArray());
show([$created, DeviceArray::forget('table'), $kept()]);

echo "what cannot be created is not kept\n";
fails(fn () => DeviceArray::persistent('new', fn () => throw new DomainException('no data')));
fails(fn () => DeviceArray::persistent('new', fn () => $whole->intdiv($whole)));
fails(fn () => DeviceArray::persistent('new', fn () => [1]));
fails(fn () => DeviceArray::persistent('new', fn () => arrayOf([1], null, otherQueue())));
fails(fn () => DeviceArray::persistent('new', 'no such function'));
show(DeviceArray::forget('new'));

echo "queues\n";
$ordinary = new CommandQueue(Context::create());
fails(fn () => DeviceArray::persistent('table', fn () => $whole, $ordinary));
fails(fn () => DeviceArray::forget('table', $ordinary));
fails(fn () => DeviceArray::persistent('part', fn () => $whole, otherQueue()));
unset($part);
show(DeviceArray::persistent('part', fn () => $whole, otherQueue()));
?>
--EXPECT--
[[[1,2],[3,4]],[[1,2],[3,4]],[[2,3],[4,5]],2]
all who ask share it, and its readers are evaluated before a write
[[[9,2],[3,4]],[[2,3],[4,5]]]
the keys are apart from those of Buffers
[]
forget()
[true,false,[[9,2],[3,4]],[[3,4],[5,6]]]
a part is copied, so that it does not keep the whole
[2,3]
a kernel that fails
[[3,0],[5,6]]
OutOfRangeException: Index 2 is outside $table[], whose length is 2, in work-item 0
OutOfRangeException: Index 2 is outside $table[], whose length is 2, in work-item 0
OutOfRangeException: Index 2 is outside $table[], whose length is 2, in work-item 0
[3,true,[[4,5],[6,7]]]
what cannot be created is not kept
DomainException: no data
DivisionByZeroError: Division by zero
TypeError: Rindow\OpenCL\DeviceArray::persistent(): Argument #2 ($create) must return a DeviceArray, array returned
InvalidArgumentException: Rindow\OpenCL\DeviceArray::persistent(): Argument #2 ($create) must return a DeviceArray of the queue that it is given
TypeError: Rindow\OpenCL\DeviceArray::persistent(): Argument #2 ($create) must be of type callable, string given
false
queues
InvalidArgumentException: Rindow\OpenCL\DeviceArray::persistent(): Argument #3 ($queue) must be of a context that comes from Context::persistent()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::forget(): Argument #2 ($queue) must be of a context that comes from Context::persistent()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::persistent(): Argument #3 ($queue) must be the one on which this array is in use
[2,3]
