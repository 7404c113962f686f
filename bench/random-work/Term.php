<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** An expression in both languages. */
final class Term
{
    public function __construct(public readonly string $py, public readonly string $php)
    {
    }

    /** In the patterns, {0} is this term, and {1} and so on are the others. */
    public function into(string $py, string $php, self|int|string ...$others): self
    {
        $forPy = $forPhp = [];
        foreach ([$this, ...$others] as $i => $part) {
            $forPy['{' . $i . '}'] = $part instanceof self ? $part->py : $part;
            $forPhp['{' . $i . '}'] = $part instanceof self ? $part->php : $part;
        }
        return new self(strtr($py, $forPy), strtr($php, $forPhp));
    }
}
