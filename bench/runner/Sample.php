<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** A peer's answer to one request. */
final class Sample
{
    public readonly float $seconds;
    public readonly float $result;
    /** The peak of resident memory above its level after start-up, if the peer reports it. */
    public readonly int $bytes;

    public function __construct(string $line)
    {
        if (!preg_match('/^= (\S+) (\S+)(?: (-?\d+))?$/', trim($line), $match) || !is_numeric($match[2])) {
            throw new RuntimeException('it answered ' . trim($line));
        }
        $this->seconds = (float) $match[1];
        $this->result = (float) $match[2];
        $this->bytes = (int) ($match[3] ?? 0);
    }
}
