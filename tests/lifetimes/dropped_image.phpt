--TEST--
An image keeps the memory under it, and its transfers keep their host memory
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, Image, OpenCL};

require __DIR__ . '/../support/common.php';
$context = Context::create();
$queue = new CommandQueue($context);
$bytes = str_repeat('rgba', 512 * 512);
$pixels = fn () => HostBuffer::fromString($bytes, DType::uint8);

$makers = [
    'written' => function (EventList $gate) use ($context, $queue, $pixels) {
        $image = new Image($context, [512, 512]);
        $image->write($queue, $pixels(), blocking: false, wait_events: $gate);
        return $image;
    },
    'over host memory' => fn () => new Image(
        $context,
        [512, 512],
        flags: OpenCL::CL_MEM_USE_HOST_PTR,
        host_buffer: $pixels(),
    ),
    'over a buffer' => fn () => Image::fromBuffer(Buffer::fromString($context, substr($bytes, 0, 4096)), [1024]),
];
foreach ($makers as $kind => $make) {
    $gate = new EventList($context);
    $image = $make($gate);
    $result = new HostBuffer(4 * array_product($image->getShape()), DType::uint8);
    $image->read($queue, $result, blocking: false, wait_events: $gate);
    $image->read($queue, new HostBuffer(strlen($bytes), DType::uint8), blocking: false);
    unset($image);
    $bystanders = [new HostBuffer(strlen($bytes), DType::uint8), Buffer::fromString($context, str_repeat('x', 4096))];
    $gate->setStatus(OpenCL::CL_COMPLETE);
    $queue->finish();
    echo "$kind: ";
    show([str_starts_with($bytes, $result->dump()), trim($bystanders[0]->dump(), "\0") === '']);
}

$view = (new Image($context, [512, 512], host_buffer: $pixels()))->map(new CommandQueue($context));
show(substr($view->dump(), 0, 8));
?>
--EXPECT--
written: [true,true]
over host memory: [true,true]
over a buffer: [true,true]
"rgbargba"
