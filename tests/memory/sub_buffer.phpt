--TEST--
A sub-buffer shares its parent's memory, and keeps it alive
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$align = deviceInfo(OpenCL::CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
$first = $align / 4;
$parent = Buffer::fromArray($context, array_fill(0, $first + 4, 1), DType::int32);

$part = $parent->subBuffer($align, 8);
sharedProgram($context, 'arguments')->kernel('affine')->run($queue, 2, [$part, 10, 5]);
show([$part->bytes(), $part->dtype(), $parent->toArray($queue, $first - 1)]);
show([
    $part->getInfo(OpenCL::CL_MEM_OFFSET) === $align,
    $part->getInfo(OpenCL::CL_MEM_ASSOCIATED_MEMOBJECT) === $parent,
]);

$rest = $parent->subBuffer($align, flags: OpenCL::CL_MEM_READ_ONLY);
var_dump(($rest->getInfo(OpenCL::CL_MEM_FLAGS) & OpenCL::CL_MEM_READ_ONLY) !== 0);
unset($parent, $part);
zeros($context, $first + 4);
show($rest->toArray($queue));
?>
--EXPECT--
[8,4,[1,15,15,1,1]]
[true,true]
bool(true)
[15,15,1,1]
