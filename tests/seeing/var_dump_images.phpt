--TEST--
var_dump() shows useful fields for images and samplers
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, Image, Sampler};

require __DIR__ . '/../support/dump.php';

$context = Context::create();
dumpOnOneLine(new Image($context, [4, 3]), new Sampler($context));
?>
--EXPECT--
object(Image) { shape: { int(4) int(3) } type: "CL_MEM_OBJECT_IMAGE2D" channelOrder: "CL_RGBA" channelType: "CL_UNORM_INT8" bytes: int(48) }
object(Sampler) { normalizedCoords: bool(false) addressingMode: "CL_ADDRESS_CLAMP_TO_EDGE" filterMode: "CL_FILTER_NEAREST" }
