<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** What one side took for a TextRow, and what it got. */
final class RowTime
{
    /**
     * @param float $first the seconds of the first call
     * @param float $warm the median of the later ones, or the first if there were none
     * @param int $count the elements of the result
     * @param list<int|float> $sample some of them, evenly spread
     * @param float $bytes the least that the work must read and write
     */
    public function __construct(
        public readonly float $first,
        public readonly float $warm,
        public readonly int $count = 0,
        public readonly array $sample = [],
        public readonly float $bytes = 0.0,
        public readonly float $flops = 0.0
    ) {
    }

    /** Throws unless the result is that of $reference. */
    public function check(TextRow $row, self $reference): void
    {
        Check::near("$row->name: the length", $this->count, $reference->count, 0);
        if (isset($row->marks['normal'])) {
            Check::normal($this->sample);
            return;
        }
        $slack = $row->tolerance() * max([0, ...array_map(abs(...), $reference->sample)]);
        foreach ($reference->sample as $i => $expected) {
            if (!(abs($this->sample[$i] - $expected) <= (is_int($expected) ? 0 : $slack))) {
                throw new RuntimeException("$row->name: one of $this->count is {$this->sample[$i]}, not $expected");
            }
        }
    }
}
