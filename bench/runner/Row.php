<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** One line of the table: what the peers are asked to do, and what they must answer. */
final class Row
{
    public readonly string $workload;

    /**
     * @param list<string> $peers
     * @param array<string, string> $ini settings of this extension; the peer "off" overrides them
     * @param string|null $tenTimes the row of which this one is ten times the work
     * @param string $kernels the file that a new process builds; it must have the kernel "add"
     */
    public function __construct(
        public readonly string $id,
        public readonly string $title,
        public readonly array $peers,
        public readonly float $expected,
        public readonly int $rounds,
        public readonly int $size = 256,
        public readonly int $count = 1,
        public readonly Lifetime $lifetime = Lifetime::Shared,
        public readonly array $ini = [],
        public readonly bool $showsBandwidth = false,
        public readonly ?string $tenTimes = null,
        public readonly string $kernels = 'kernels.cl',
        ?string $workload = null,
    ) {
        $this->workload = $workload ?? $id;
    }
}
