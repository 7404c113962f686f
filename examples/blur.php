<?php

// Blurs a picture with a kernel, and with GD's own imagefilter() to compare the times.

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Exception;
use GdImage;
use Rindow\OpenCL\{Buffer, CommandQueue, Context, Image, Kernel, OpenCL, Program};
use RuntimeException;

// The 3 x 3 Gaussian of IMG_FILTER_GAUSSIAN_BLUR. It reads a buffer, since CPU drivers emulate samplers slowly.
const SOURCE = <<<'CL'
    ushort4 blur_row(global const uchar4* row, int x, int width)
    {
        ushort4 middle = convert_ushort4(row[x]);
        return convert_ushort4(row[max(x - 1, 0)]) + middle + middle + convert_ushort4(row[min(x + 1, width - 1)]);
    }

    kernel void blur(global const uchar4* sharp, global uchar4* blurred)
    {
        int x = get_global_id(0), width = get_global_size(0);
        long y = get_global_id(1), height = get_global_size(1);
        ushort4 above = blur_row(sharp + max(y - 1, 0L) * width, x, width);
        ushort4 middle = blur_row(sharp + y * width, x, width);
        ushort4 below = blur_row(sharp + min(y + 1, height - 1) * width, x, width);
        blurred[y * width + x] = convert_uchar4((above + middle + middle + below) >> (ushort4)4);
    }
    CL;

function blur(CommandQueue $queue, Kernel $kernel, GdImage $picture): GdImage
{
    $context = $queue->getContext();
    $image = Image::fromGd($context, $picture);
    $bytes = 4 * imagesx($picture) * imagesy($picture);
    [$sharp, $blurred] = [new Buffer($context, $bytes), new Buffer($context, $bytes)];
    $image->copyToBuffer($queue, $sharp);
    $kernel->run($queue, $image->getShape(), [$sharp, $blurred]);
    $image->copyFromBuffer($queue, $blurred);
    return $image->toGd($queue);
}

function load(string $path): GdImage
{
    $bytes = is_file($path) ? @file_get_contents($path) : false;
    $picture = $bytes ? @imagecreatefromstring($bytes) : false;
    if ($picture === false) {
        throw new RuntimeException("cannot read a picture from $path");
    }
    imagepalettetotruecolor($picture);
    return $picture;
}

function save(GdImage $picture, string $path): void
{
    imagesavealpha($picture, true);
    $saved = match (strtolower(pathinfo($path, PATHINFO_EXTENSION))) {
        'png' => @imagepng($picture, $path),
        'jpg', 'jpeg' => @imagejpeg($picture, $path, 90),
        default => throw new RuntimeException("the output must end in .png, .jpg or .jpeg: $path"),
    };
    if (!$saved) {
        throw new RuntimeException("cannot write $path");
    }
}

function printTime(string $work, float $start): void
{
    printf("%7.1f ms  %s\n", 1000 * (microtime(true) - $start), $work);
}

if (!isset($argv) || count($argv) !== 3) {
    fwrite(STDERR, "usage: tools/run examples/blur.php INPUT OUTPUT.png|OUTPUT.jpg\n");
    exit(2);
}

try {
    if (!extension_loaded('gd')) {
        throw new RuntimeException('this example needs the gd extension (on Debian: php-gd)');
    }
    $picture = load($argv[1]);

    $start = microtime(true);
    $context = Context::create();
    $queue = new CommandQueue($context);
    $kernel = Program::fromSource($context, SOURCE)->kernel('blur');
    printTime('starting ' . $context->getDevices()->getInfo(0, OpenCL::CL_DEVICE_NAME) . ' and building, once', $start);

    $start = microtime(true);
    $blurred = blur($queue, $kernel, $picture);
    printTime(sprintf('OpenCL, from GD image to GD image (%d x %d)', imagesx($picture), imagesy($picture)), $start);

    $start = microtime(true);
    imagefilter($picture, IMG_FILTER_GAUSSIAN_BLUR);
    printTime("GD's imagefilter()", $start);

    save($blurred, $argv[2]);
} catch (Exception $e) {
    fwrite(STDERR, "blur.php: {$e->getMessage()}\n");
    exit(1);
}
