<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\Context;

/** Related workloads of one size. The constructor prepares what they need, untimed. */
interface Workloads
{
    /** @return array{float, float} the seconds that $count repetitions took, and the result to check */
    public function run(string $workload, int $count): array;

    /** @return Context|null the context in which the work runs: a library opens one of its own */
    public function context(): ?object;
}
