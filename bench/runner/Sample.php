<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** A peer's answer to one request. */
final class Sample
{
    public readonly float $seconds;
    public readonly float $result;
    /** The peak of resident memory above its level after start-up, or 0 if the peer does not measure it. */
    public readonly int $bytes;
    /** The device that did the work, as Device::label() gives it, or null if there was none. */
    public readonly ?string $device;

    public function __construct(string $line)
    {
        $answer = '/^= (\S+) (\S+) (-?\d+)(?:\t([^\t]*)\t([^\t]*))?$/';
        if (!preg_match($answer, rtrim($line, "\n"), $match) || !is_numeric($match[2])) {
            throw new RuntimeException('it answered ' . trim($line));
        }
        $this->seconds = (float) $match[1];
        $this->result = (float) $match[2];
        $this->bytes = (int) $match[3];
        $this->device = isset($match[4], $match[5]) ? Device::label($match[4], $match[5]) : null;
    }
}
