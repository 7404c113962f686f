<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Rindow\OpenCL\DeviceArray;
use RuntimeException;

/** Saves a matrix of levels as a PNG, in which 0 to 1 goes from black through red and yellow to white. */
function saveGlowing(DeviceArray $levels, string $path): void
{
    if (!extension_loaded('gd')) {
        throw new RuntimeException('this example needs the gd extension (on Debian: php-gd)');
    }
    // The new axis is red, green and blue, each of which rises in its third. toGd() clips to 0 to 255.
    $colours = ($levels['..., None'] * 3 - [0, 1, 2]) * 255;
    if (!@imagepng($colours->toGd(), $path)) {
        throw new RuntimeException("cannot write $path");
    }
    echo "wrote $path\n";
}
