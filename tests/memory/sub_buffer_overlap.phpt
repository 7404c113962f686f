--TEST--
A copy between views of one buffer is refused if their bytes overlap, and made if not
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, Image, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$step = deviceInfo(OpenCL::CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
$bytes = str_repeat('a', $step) . str_repeat('b', $step) . str_repeat('c', $step) . str_repeat('d', $step);
$whole = Buffer::fromString($context, $bytes, DType::uint8);
[$middle, $end] = [$whole->subBuffer($step, 2 * $step), $whole->subBuffer(2 * $step)];

$overlapping = [
    'from the parent' => fn () => $middle->copy($queue, $whole, $step + 1),
    'to the parent' => fn () => $whole->copy($queue, $end, 4, 0, 2 * $step - 3),
    'siblings' => fn () => $end->copy($queue, $middle, $step + 1),
    'a block' => fn () => $end->copyRect($queue, $middle, [4, 2], [3], [0], $step, 0, $step),
];
if (hasFeature('images')) {
    [$row, $twin] = [Image::fromBuffer($whole, [$step]), Image::fromBuffer($whole, [$step])];
    $overlapping += [
        'images' => fn () => $row->copy($queue, $twin, [2], [0], [1]),
        'from an image' => fn () => $row->copyToBuffer($queue, $middle, [1], [$step / 4]),
        'to an image' => fn () => $row->copyFromBuffer($queue, $middle, [1], [$step / 4]),
    ];
}
foreach ($overlapping as $name => $copy) {
    echo thrownBy($copy)?->getCode() === OpenCL::CL_MEM_COPY_OVERLAP ? '' : "$name: not refused as an overlap\n";
}
var_dump($whole->readString($queue) === $bytes);

$middle->copy($queue, $whole, $step);
$end->copyRect($queue, $middle, [$step], [0], [$step]);
echo preg_replace('/(.)\1{' . $step - 1 . '}/', '$1', $whole->readString($queue)), "\n";

$end->copyRect($queue, $middle, [2, 2], [$step - 1], [$step + 1], 2, 4, 3, 6);
echo $whole->readString($queue, 3 * $step, 7), "\n";
?>
--EXPECT--
bool(true)
aaca
aacacca
