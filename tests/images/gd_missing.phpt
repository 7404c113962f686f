--TEST--
Image::toGd() says what to install where GD is missing
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--INI--
disable_functions=imagecreatetruecolor
--FILE--
<?php

use Rindow\OpenCL\Image;

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
fails(fn () => (new Image($context, [2, 2]))->toGd($queue));
?>
--EXPECT--
RuntimeException: This needs imagecreatetruecolor() of the gd extension; install php-gd
