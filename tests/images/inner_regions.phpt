--TEST--
Each command moves an inner region of each type of image, at once and behind a user event, and touches nothing else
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
$format = [OpenCL::CL_RGBA, OpenCL::CL_SIGNED_INT32];
$host = fn (array $reds) => HostBuffer::fromArray(array_map(fn ($red) => [$red, 0, 0, 0], $reds), DType::int32);
$buffer = fn (array $reds) => Buffer::fromArray($context, $host($reds)->toArray(), DType::int32);
$redsOf = function (Image|Buffer|HostBuffer $pixels) use ($queue): array {
    if ($pixels instanceof Image) {
        $pixels->read($queue, $pixels = new HostBuffer(4 * array_product($pixels->getShape()), DType::int32));
    }
    return array_column(array_chunk($pixels instanceof Buffer ? $pixels->toArray($queue) : $pixels->toArray(), 4), 0);
};
$dimensions = ['1D' => 1, '1D_BUFFER' => 1, '1D_ARRAY' => 2, '2D' => 2, '2D_ARRAY' => 3, '3D' => 3];
$numbersFrom = fn (int $first, string $type) => range($first, $first + 4 ** $dimensions[$type] - 1);
$image = function (string $type, int $first) use ($buffer, $context, $dimensions, $format, $host, $numbersFrom) {
    $shape = array_fill(0, $dimensions[$type], 4);
    $code = constant(OpenCL::class . "::CL_MEM_OBJECT_IMAGE$type");
    return $type === '1D_BUFFER'
        ? Image::fromBuffer($buffer($numbersFrom($first, $type)), $shape, ...$format)
        : new Image($context, $shape, ...$format, type: $code, host_buffer: $host($numbersFrom($first, $type)));
};

/** The indexes of the pixels of a region whose sides are all 2, in an image whose sides are all 4. */
function indexesAt(array $origin, int $dimensions): array
{
    $indexes = [$origin[0] + 4 * ($origin[1] ?? 0) + 16 * ($origin[2] ?? 0)];
    for ($dimension = 0; $dimension < $dimensions; $dimension++) {
        $indexes = [...$indexes, ...array_map(fn ($index) => $index + 4 ** $dimension, $indexes)];
    }
    return $indexes;
}

foreach ($dimensions as $type => $count) {
    [$region, $origin] = [array_fill(0, $count, 2), array_slice([1, 2, 1], 0, $count)];
    $inside = indexesAt($origin, $count);
    $new = range(200, 199 + count($inside));
    $blank = array_fill(0, count($inside), -1);
    $changed = fn (array $indexes, array $reds)
        => array_replace($numbersFrom(0, $type), array_combine($indexes, $reds));

    // Each queues a command, and returns what it writes to and what that must then hold.
    $commands = [
        'write' => function ($self, $wait) use ($changed, $host, $inside, $new, $origin, $queue, $region) {
            $self->write($queue, $host($new), $region, $origin, blocking: false, wait_events: $wait);
            return [$self, $changed($inside, $new)];
        },
        'read' => function ($self, $wait) use ($blank, $host, $inside, $origin, $queue, $region) {
            $self->read($queue, $target = $host($blank), $region, $origin, blocking: false, wait_events: $wait);
            return [$target, $inside];
        },
        'fill' => function ($self, $wait) use ($blank, $changed, $inside, $origin, $queue, $region) {
            $self->fill($queue, [-1], $region, $origin, wait_events: $wait);
            return [$self, $changed($inside, $blank)];
        },
        'copyFromBuffer' => function ($self, $wait) use ($buffer, $changed, $inside, $new, $origin, $queue, $region) {
            $self->copyFromBuffer($queue, $buffer([-1, ...$new]), $region, $origin, 16, wait_events: $wait);
            return [$self, $changed($inside, $new)];
        },
        'copyToBuffer' => function ($self, $wait) use ($blank, $buffer, $inside, $origin, $queue, $region) {
            $self->copyToBuffer($queue, $target = $buffer([-1, ...$blank]), $region, $origin, 16, wait_events: $wait);
            return [$target, [-1, ...$inside]];
        },
    ];
    foreach ($dimensions as $sourceType => $sourceCount) {
        $shared = min($count, $sourceCount);
        $from = array_slice([2, 1, 2], 0, $sourceCount);
        $reds = array_map(fn ($index) => 100 + $index, indexesAt($from, $shared));
        $expected = $changed(indexesAt($origin, $shared), $reds);
        $arguments = [$queue, $image($sourceType, 100), array_fill(0, $shared, 2), $from, $origin];
        $commands["copy from $sourceType"] = function ($self, $wait) use ($arguments, $expected) {
            $self->copy(...$arguments, wait_events: $wait);
            return [$self, $expected];
        };
    }

    $right = 0;
    foreach ($commands as $name => $command) {
        foreach (['at once', 'held back'] as $when) {
            $gate = $when === 'held back' ? new EventList($context) : null;
            try {
                [$target, $expected] = $command($image($type, 0), $gate);
                $gate?->setStatus(OpenCL::CL_COMPLETE);
                $queue->finish();
                $fault = $redsOf($target) === $expected ? null : implode(',', $redsOf($target));
            } catch (RuntimeException $e) {
                $fault = $e->getMessage();
            }
            $gate = null;
            $fault === null ? $right++ : print("$type, $name, $when: $fault\n");
        }
    }
    echo "$type: $right right\n";
}
?>
--EXPECT--
1D: 22 right
1D_BUFFER: 22 right
1D_ARRAY: 22 right
2D: 22 right
2D_ARRAY: 22 right
3D: 22 right
