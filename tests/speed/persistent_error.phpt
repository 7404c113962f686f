--TEST--
Buffer::persistent stores nothing that is wrong or that cannot outlive the request
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, OpenCL};

$context = Context::persistent();
$ordinary = Context::create();

fails(fn () => Context::persistent('id', 'no device has this name'));
fails(fn () => Buffer::persistent($ordinary, 'key', fn () => new Buffer($ordinary, 4)));
fails(fn () => Buffer::persistent($context, 'key', fn () => new Buffer($ordinary, 4)));
fails(fn () => Buffer::persistent($context, 'key', fn () => 'text'));
fails(fn () => Buffer::persistent($context, 'key', fn () => throw new DomainException('no data')));
$borrowing = new Buffer($context, 4, OpenCL::CL_MEM_USE_HOST_PTR, new HostBuffer(1, DType::int32));
fails(fn () => Buffer::persistent($context, 'key', fn () => $borrowing));
fails(fn () => Buffer::persistent($context, 'key', fn () => $borrowing->subBuffer(0, 2)));
show(Buffer::forget($context, 'key'));

echo "A \$create that stores its own key:\n";
$one = fn () => Buffer::fromArray($context, [1], DType::int32);
$stored = Buffer::persistent($context, 'key', fn () => Buffer::persistent($context, 'key', $one));
show($stored->toArray(new CommandQueue($context)));
?>
--EXPECTF--
%sException: %sno device has this name%a
InvalidArgumentException: Rindow\OpenCL\Buffer::persistent(): Argument #1 ($context) must %s
InvalidArgumentException: Rindow\OpenCL\Buffer::persistent(): Argument #3 ($create) must %s
TypeError: Rindow\OpenCL\Buffer::persistent(): Argument #3 ($create) must %s
DomainException: no data
InvalidArgumentException: Rindow\OpenCL\Buffer::persistent(): Argument #3 ($create) must %s
InvalidArgumentException: Rindow\OpenCL\Buffer::persistent(): Argument #3 ($create) must %s
false
A $create that stores its own key:
[1]
