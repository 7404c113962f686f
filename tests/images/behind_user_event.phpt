--TEST--
Each command on each type of image can wait for a user event, which fails or completes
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
$filled = fn (int $value) => HostBuffer::fromArray(array_fill(0, 32, $value), DType::int32);
$buffer = fn (int $value) => Buffer::fromArray($context, $filled($value)->toArray(), DType::int32);
$image = fn (array $shape, ?int $type = null) => fn (int $value)
    => new Image($context, $shape, ...$format, type: $type, host_buffer: $filled($value));
$types = [
    '1D' => $image([8]),
    '1D over a buffer' => fn (int $value) => Image::fromBuffer($buffer($value), [8], ...$format),
    '1D array' => $image([4, 2], OpenCL::CL_MEM_OBJECT_IMAGE1D_ARRAY),
    '2D' => $image([4, 2]),
    '2D array' => $image([2, 2, 2], OpenCL::CL_MEM_OBJECT_IMAGE2D_ARRAY),
    '3D' => $image([2, 2, 2]),
];

foreach ($types as $type => $create) {
    $results = [];
    foreach (['fill', 'write', 'copy', 'copyFromBuffer', 'read', 'copyToBuffer'] as $method) {
        foreach ([-1, OpenCL::CL_COMPLETE] as $status) {
            // Each command puts sevens in the place of ones.
            $isSource = in_array($method, ['read', 'copyToBuffer'], true);
            $self = $create($isSource ? 7 : 1);
            $other = match ($method) {
                'fill' => [7, 7, 7, 7],
                'copy' => $create(7),
                'write', 'read' => $filled($isSource ? 1 : 7),
                default => $buffer($isSource ? 1 : 7),
            };
            $gate = new EventList($context);
            $options = $other instanceof HostBuffer ? ['blocking' => false] : [];
            $self->$method($queue, $other, ...$options, wait_events: $gate);
            $gate->setStatus($status);
            $queue->finish();
            $isSource || $self->read($queue, $other = $filled(0));
            $values = $other instanceof Buffer ? $other->toArray($queue) : $other->toArray();
            $results[$status][] = implode(array_unique($values));
        }
    }
    echo "$type: ", implode(' ', array_map(implode(...), $results)), "\n";
}
?>
--EXPECT--
1D: 111111 777777
1D over a buffer: 111111 777777
1D array: 111111 777777
2D: 111111 777777
2D array: 111111 777777
3D: 111111 777777
