--TEST--
A small picture goes into an array and back with no compiler
--EXTENSIONS--
gd
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

show(tracedBuilds(<<<'PHP'
    $image = imagecreatetruecolor(3, 2);
    imagesetpixel($image, 2, 1, 0x102030);
    printf('%06x', imagecolorat((DeviceArray::fromGd($image)['..., :3'] * 2.0)->toGd(), 2, 1));
    PHP, 'auto'));
?>
--EXPECT--
["204060 (exit 0)\n",0]
