--TEST--
Buffer::persistentKeys() lists what is stored, and the first buffer stored under a key stays
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};

require __DIR__ . '/../support/common.php';

$context = Context::persistent();
$queue = new CommandQueue($context);
$holding = fn (int ...$values) => fn () => Buffer::fromArray($context, $values, DType::int32);
show(Buffer::persistentKeys($context));

$slow = new Fiber(fn () => Buffer::persistent($context, 'raced', function () use ($holding) {
    Fiber::suspend();
    return $holding(1)();
}));
$slow->start();
Buffer::persistent($context, 'raced', $holding(2, 2));
$slow->resume();
show($slow->getReturn()->toArray($queue));

$outer = Buffer::persistent($context, 'nested', function () use ($context, $holding) {
    Buffer::persistent($context, 'nested', $holding(3));
    return $holding(4)();
});
show($outer->toArray($queue));

Buffer::persistent($context, '7', $holding());
$keys = Buffer::persistentKeys($context);
ksort($keys, SORT_STRING);
show($keys);
Buffer::forget($context, 'raced');
show(count(Buffer::persistentKeys($context)));
show(Buffer::persistentKeys(Context::persistent('other')));
fails(fn () => Buffer::persistentKeys(Context::create()));
?>
--EXPECT--
[]
[2,2]
[3]
{"7":0,"nested":4,"raced":8}
2
[]
InvalidArgumentException: Rindow\OpenCL\Buffer::persistentKeys(): Argument #1 ($context) must come from Context::persistent()
