<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Rindow\OpenCL\{DeviceArray, DType};
use RuntimeException;

/**
 * Reads a WAV file of 16-bit samples.
 *
 * @return array{DeviceArray, int} the mean of its channels, from -1 to 1, and the samples in a second
 */
function loadWave(string $path): array
{
    $bytes = is_file($path) ? @file_get_contents($path) : false;
    if ($bytes === false) {
        throw new RuntimeException("cannot read $path");
    }
    $chunks = [];
    for ($at = 12; substr($bytes, 8, 4) === 'WAVE' && $at + 8 <= strlen($bytes); $at += 8 + $size + $size % 2) {
        /** @var array{name: string, size: int} $header */
        $header = unpack('a4name/Vsize', $bytes, $at);
        $size = $header['size'];
        $chunks[$header['name']] = substr($bytes, $at + 8, $size);
    }
    /** @var array{channels: int, rate: int, bits: int} $format */
    $format = unpack('x2/vchannels/Vrate/x6/vbits', str_pad($chunks['fmt '] ?? '', 16, "\0"));
    if (!isset($chunks['data']) || $format['bits'] !== 16 || $format['channels'] * $format['rate'] === 0) {
        throw new RuntimeException("$path is no WAV file of 16-bit samples");
    }
    $frames = intdiv(strlen($chunks['data']), 2 * $format['channels']);
    $samples = DeviceArray::fromString(
        substr($chunks['data'], 0, $frames * 2 * $format['channels']),
        DType::int16,
        [$frames, $format['channels']]
    );
    return [$samples->astype(DType::float32)->mean(1, keepDims: true)->reshape($frames) / 32768, $format['rate']];
}
