--TEST--
A 1D image shares the memory of its buffer, and keeps it alive
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, HostBuffer, Image, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$buffer = Buffer::fromArray($context, range(1, 8), DType::uint8);
$image = Image::fromBuffer($buffer, [2]);
var_dump($image->getInfo(OpenCL::CL_IMAGE_BUFFER) === $buffer);

$image->write($queue, HostBuffer::fromArray([9, 9, 9, 9], DType::uint8), [1], [1]);
show($buffer->toArray($queue));

echo "through a plain image and back\n";
$plain = new Image($context, [3]);
$plain->copy($queue, $image, [1], [0], [2]);
$image->copy($queue, $plain, [1], [2], [1]);
unset($buffer);
zeros($context, 8, DType::uint8);
$image->read($queue, $host = new HostBuffer(8, DType::uint8));
show($host->toArray());
?>
--EXPECT--
bool(true)
[1,2,3,4,9,9,9,9]
through a plain image and back
[1,2,3,4,1,2,3,4]
