--TEST--
Where a Buffer's dtype comes from
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$type = fn (string $label, Buffer $buffer) => show([$label, $buffer->dtype(), $buffer->value_size()]);
$shorts = new HostBuffer(8, DType::int16);

$type('unknown', new Buffer($context, 16));
$type('0 is unknown', new Buffer($context, 16, dtype: 0));
$type('given', new Buffer($context, 16, dtype: DType::float64));
$type('copied', new Buffer($context, 16, OpenCL::CL_MEM_COPY_HOST_PTR, $shorts));
$type('used', new Buffer($context, 16, OpenCL::CL_MEM_USE_HOST_PTR, $shorts));
$type('given wins', new Buffer($context, 16, OpenCL::CL_MEM_COPY_HOST_PTR, $shorts, 0, DType::uint8));

$buffer = new Buffer($context, 16);
$buffer->read($queue, new HostBuffer(8, DType::int16));
$type('read', $buffer);
$buffer->write($queue, $shorts);
$type('write', $buffer);
$buffer->fill($queue, ints(1));
$type('fill', $buffer);
fails(fn () => $buffer->write($queue, $shorts, 32));
$type('refused write', $buffer);

$untyped = new Buffer($context, 16);
$untyped->copy($queue, $buffer);
$type('copy to untyped', $untyped);
$typed = new Buffer($context, 16, dtype: DType::float32);
$typed->copy($queue, $buffer);
$type('copy to typed', $typed);

echo "value_size of every dtype\n";
show(array_map(fn (int $dtype) => (new Buffer($context, 16, dtype: $dtype))->value_size(), range(1, 17)));
?>
--EXPECTF--
["unknown",0,0]
["0 is unknown",0,0]
["given",13,8]
["copied",3,2]
["used",3,2]
["given wins",6,1]
["read",0,0]
["write",3,2]
["fill",4,4]
InvalidArgumentException: %s
["refused write",4,4]
["copy to untyped",4,4]
["copy to typed",12,4]
value_size of every dtype
[1,1,2,4,8,1,2,4,8,1,2,4,8,2,4,8,16]
