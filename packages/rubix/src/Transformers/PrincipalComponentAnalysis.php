<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Transformers;

use Rindow\OpenCL\Rubix\Support\{Device, Projection};
use Rubix\ML\Datasets\Dataset;

/** Centres samples, and projects them on the directions in which they vary most. */
class PrincipalComponentAnalysis extends Projection
{
    protected function name(): string
    {
        return 'Principal Component Analysis';
    }

    protected function matrixOf(Dataset $dataset, array $samples, Device $device): array
    {
        /** @var list<int|float> $first */
        $first = $samples[0];
        $matrix = $device->storedMatrix($samples, $first);
        $mean = $matrix->mean(0)->evaluate();
        /** @var list<float> $offsets */
        $offsets = $mean->toArray();
        return [$matrix->sub($mean), array_map(static fn (float $a, float $b): float => $a + $b, $first, $offsets)];
    }
}
