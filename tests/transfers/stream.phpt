--TEST--
Buffer::fromStream() reads files and streams of unknown length
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();

$file = tmpfile();
fwrite($file, 'head' . pack('l*', ...range(1, 5)));
fseek($file, 4);
show(Buffer::fromStream($context, $file, DType::int32, 2)->toArray($queue));
show(Buffer::fromStream($context, $file, DType::int32)->toArray($queue));

echo "a filter makes the stream longer than its file\n";
$file = tmpfile();
fwrite($file, $bytes = str_repeat('0123456789ab', 300000));
rewind($file);
stream_filter_append($file, 'convert.base64-encode', STREAM_FILTER_READ);
var_dump(Buffer::fromStream($context, $file, DType::uint8)->readString($queue) === base64_encode($bytes));

echo "a pipe that delivers in pieces\n";
$writer = proc_open([PHP_BINARY, '-n', '-r', 'echo "abc"; usleep(20000); echo "def";'], [1 => ['pipe', 'w']], $pipes);
$buffer = Buffer::fromStream($context, $pipes[1], DType::uint16, flags: OpenCL::CL_MEM_READ_ONLY);
show([$buffer->value_size(), $buffer->readString($queue)]);
proc_close($writer);
?>
--EXPECT--
[1,2]
[3,4,5]
a filter makes the stream longer than its file
bool(true)
a pipe that delivers in pieces
[2,"abcdef"]
