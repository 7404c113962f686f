<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** A line of the table of first-run.php. */
final class Target
{
    /** @param bool|null $isMet null where there is no goal, or it cannot be judged */
    public function __construct(
        public readonly string $work,
        public readonly string $measured,
        public readonly string $goal = '',
        public readonly ?bool $isMet = null
    ) {
    }

    /** @return list<string> */
    public function cells(): array
    {
        return [$this->work, $this->measured, $this->goal, $this->isMet === null ? '' : ($this->isMet ? 'yes' : 'NO')];
    }
}
