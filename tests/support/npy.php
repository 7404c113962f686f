<?php

// Makes .npy files and the streams that they come through.

use Rindow\OpenCL\DeviceArray;

require_once __DIR__ . '/arrays.php';

/** The files that NumPy wrote. */
const NPY_FIXTURES = __DIR__ . '/../formats/npy';

function npyWithHeader(string $header, string $elements = '', int $version = 1): string
{
    return "\x93NUMPY" . chr($version) . "\0" . pack($version === 1 ? 'v' : 'V', strlen($header)) . $header . $elements;
}

function npyOf(string $type, string $shape, string $elements = ''): string
{
    return npyWithHeader("{'descr': '$type', 'fortran_order': False, 'shape': $shape, }\n", $elements);
}

/** @return resource */
function streamOf(string $bytes)
{
    $stream = fopen('php://memory', 'w+');
    fwrite($stream, $bytes);
    rewind($stream);
    return $stream;
}

function savedBytes(DeviceArray $array): string
{
    $array->save($stream = streamOf(''));
    return stream_get_contents($stream, offset: 0);
}

/** A stream that, like a pipe, has no size, cannot seek, and gives a few bytes at a time. */
final class Trickle
{
    /** @var resource */
    public $context;
    private string $bytes;
    private int $step;
    private int $position = 0;

    /** @return resource */
    public static function of(string $bytes, int $step = 7)
    {
        in_array('trickle', stream_get_wrappers(), true) || stream_wrapper_register('trickle', self::class);
        return fopen('trickle://', 'r', context: stream_context_create(['trickle' => compact('bytes', 'step')]));
    }

    public function stream_open(): bool
    {
        ['bytes' => $this->bytes, 'step' => $this->step] = stream_context_get_options($this->context)['trickle'];
        return true;
    }

    public function stream_read(int $count): string
    {
        $part = substr($this->bytes, $this->position, min($count, $this->step));
        $this->position += strlen($part);
        return $part;
    }

    public function stream_eof(): bool
    {
        return $this->position === strlen($this->bytes);
    }

    public function stream_stat(): array|false
    {
        return false;
    }
}
