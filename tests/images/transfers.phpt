--TEST--
Image transfers follow regions, origins, pitches and offsets
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, EventList, HostBuffer, Image, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
// The first channel of each pixel, with a slash between rows.
$print = function (array $channels, int $width) {
    $rows = array_chunk(array_column(array_chunk($channels, 4), 0), $width);
    echo implode(' / ', array_map(fn ($row) => implode(' ', $row), $rows)), "\n";
};
$all = function (Image $image) use ($queue, $print) {
    $image->read($queue, $host = new HostBuffer(24, DType::int32));
    $print($host->toArray(), 3);
};
$pixels = fn (int ...$reds) => array_map(fn ($red) => [$red, 0, 0, 0], $reds);
$image = new Image($context, [3, 2], OpenCL::CL_RGBA, OpenCL::CL_SIGNED_INT32);

$events = new EventList();
$image->fill($queue, [-1], events: $events);
$host = HostBuffer::fromArray($pixels(1, 2, 3, 4, 5, 6, 7), DType::int32);
$image->write($queue, $host, [2, 2], [1, 0], 4, 64, 0, false, $events, $events);
unset($host);
$all($image);

$image->read($queue, $host = new HostBuffer(32, DType::int32), null, [1], 4, 64, 0, false, $events);
$events->wait();
$print($host->toArray(), 4);

echo "to and from a buffer\n";
$buffer = Buffer::fromArray($context, $pixels(10, 20, 30), DType::int32);
$image->copyFromBuffer($queue, $buffer, [1, 2], [0, 0], 16, $events);
$all($image);
$image->copyToBuffer($queue, $buffer, [2], [1, 1], 0, $events);
$print($buffer->toArray($queue), 3);

echo "within one image\n";
$image->copy($queue, $image, [3, 1], [0, 1], null, $events);
$image->fill($queue, [8], null, [2, 1]);
$all($image);
show(count($events));

echo "colours by channel type\n";
foreach (['UNORM_INT8' => DType::uint8, 'HALF_FLOAT' => DType::float16, 'FLOAT' => DType::float32] as $type => $dtype) {
    $image = new Image($context, [1, 1], OpenCL::CL_RGBA, constant(OpenCL::class . "::CL_$type"));
    $image->fill($queue, [1, 0.75, 0.5625]);
    $image->read($queue, $host = new HostBuffer(4, $dtype));
    show($host->toArray());
}
?>
--EXPECT--
-1 2 3 / -1 6 7
0 2 3 0 / 0 6 7 0
to and from a buffer
20 2 3 / 30 6 7
6 7 30
within one image
30 6 7 / 30 6 8
6
colours by channel type
[255,191,143,0]
[1.0,0.75,0.5625,0.0]
[1.0,0.75,0.5625,0.0]
