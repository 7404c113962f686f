--TEST--
Buffers take and give bytes, whole or in part
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();

$text = Buffer::fromString($context, "abc\0efgh");
show([$text->dtype(), $text->bytes(), $text->readString($queue)]);
show([$text->readString($queue, 5), $text->readString($queue, 1, 2), $text->readString($queue, 8)]);
$text->writeString($queue, 'XY', 3);
$text->writeString($queue, '');
show($text->readString($queue));

$numbers = Buffer::fromString($context, pack('f*', 1.5, 2.5), DType::float32);
$numbers->writeString($queue, pack('f', -4), 4);
show($numbers->toArray($queue));

echo "memory that the host may not write is still filled at creation\n";
show(Buffer::fromString($context, 'fixed', null, OpenCL::CL_MEM_HOST_READ_ONLY)->readString($queue));
?>
--EXPECT--
[0,8,"abc\u0000efgh"]
["fgh","bc",""]
"abcXYfgh"
[1.5,-4.0]
memory that the host may not write is still filled at creation
"fixed"
