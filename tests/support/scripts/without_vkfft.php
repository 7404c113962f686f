<?php

// For a build without VkFFT, on a GPU or with the workaround GroupsOnCpu. It exits with 0 if only large transforms
// throw, and name the package.

use Rindow\OpenCL\{DeviceArray, Fft, OpenCLException};

$long = DeviceArray::ones(200_000);
if (Fft::rfft([1, 1])->toArray() != [[2, 0], [0, 0]] || $long->convolve($long[':1000'], 'valid')[7] != 1000) {
    exit(1);
}
try {
    Fft::rfft($long);
} catch (OpenCLException $e) {
    echo $e->getMessage(), "\n";
    exit(str_contains($e->getMessage(), 'libvkfft-dev') ? 0 : 1);
}
exit(1);
