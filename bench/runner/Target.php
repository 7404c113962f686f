<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** A bound on this extension's time for a row, relative to a peer's time for that row or for another. */
final class Target
{
    private function __construct(
        public readonly float $factor,
        public readonly bool $isSpeedup,
        public readonly string $peer,
        public readonly ?string $row,
    ) {
    }

    public static function atMost(float $factor, string $peer, ?string $row = null): self
    {
        return new self($factor, false, $peer, $row);
    }

    public static function faster(float $factor, string $peer, ?string $row = null): self
    {
        return new self($factor, true, $peer, $row);
    }

    public function ratio(float $ours, float $reference): float
    {
        return $this->isSpeedup ? $reference / $ours : $ours / $reference;
    }

    public function isMet(float $ratio): bool
    {
        return $this->isSpeedup ? $ratio >= $this->factor : $ratio <= $this->factor;
    }
}
