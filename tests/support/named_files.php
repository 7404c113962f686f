<?php

// Makes .npz and .safetensors files, sound or not.

use Rindow\OpenCL\DeviceArray;

require_once __DIR__ . '/npy.php';

/** The files that NumPy and the safetensors library wrote. */
const NAMED_FIXTURES = __DIR__ . '/../formats/named';

function skipWithoutLibzip(): void
{
    $error = thrownBy(fn () => DeviceArray::loadAll(NAMED_FIXTURES . '/none.npz'));
    if (str_contains($error?->getMessage() ?? '', 'need libzip')) {
        exit('skip this system has no libzip');
    }
}

/** @param array<DeviceArray> $arrays */
function showAll(array $arrays): void
{
    foreach ($arrays as $name => $array) {
        echo json_encode($name, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES), ': ';
        showArray($array);
    }
}

/** All that tells arrays apart. */
function contentsOfAll(array $arrays): array
{
    return array_map(fn (DeviceArray $array) => [$array->dtype(), $array->shape(), $array->readString()], $arrays);
}

/** @param array<DeviceArray> $arrays */
function savedAll(array $arrays, string $format, bool $compress = false): string
{
    DeviceArray::saveAll($stream = streamOf(''), $arrays, $compress, $format);
    return stream_get_contents($stream, offset: 0);
}

function safetensorsOf(array|string $header, string $elements = ''): string
{
    $text = is_string($header) ? $header : json_encode($header);
    return pack('P', strlen($text)) . $text . $elements;
}

function tensor(mixed $dtype, mixed $shape, mixed ...$offsets): array
{
    return ['dtype' => $dtype, 'shape' => $shape, 'data_offsets' => $offsets];
}

/** Each entry has a name and its bytes. It may give any other field of its directory record, and so lie. */
function zipOf(array ...$entries): string
{
    $body = $directory = '';
    foreach ($entries as $given) {
        ['name' => $name, 'bytes' => $bytes] = $given;
        $packed = ($given['method'] ?? 0) === 8 ? gzdeflate($bytes) : $bytes;
        $entry = $given + ['flags' => 0, 'method' => 0, 'crc' => crc32($bytes), 'offset' => strlen($body)];
        $entry += ['packedSize' => strlen($packed), 'size' => strlen($bytes)];
        $fields = pack('v5', 20, $entry['flags'], $entry['method'], 0, 0x21)
            . pack('V3v2', $entry['crc'], $entry['packedSize'], $entry['size'], strlen($name), 0);
        $directory .= "PK\1\2\24\0$fields" . pack('v3V2', 0, 0, 0, 0, $entry['offset']) . $name;
        $body .= "PK\3\4$fields$name$packed";
    }
    $count = count($entries);
    return "$body{$directory}PK\5\6" . pack('v4V2v', 0, 0, $count, $count, strlen($directory), strlen($body), 0);
}

/** Prints why loadAll() refuses the bytes. */
function refuseAll(string $bytes, mixed ...$arguments): void
{
    $error = thrownBy(fn () => DeviceArray::loadAll(streamOf($bytes), ...$arguments));
    $message = str_replace('Rindow\OpenCL\DeviceArray::loadAll(): ', '', $error?->getMessage() ?? 'loaded');
    echo $error instanceof InvalidArgumentException ? '' : get_debug_type($error) . ': ', $message, "\n";
}
