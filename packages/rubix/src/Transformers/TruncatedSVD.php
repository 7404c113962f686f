<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Transformers;

use Rindow\OpenCL\Rubix\Support\{Device, Projection, Spectrum};
use Rubix\ML\Datasets\Dataset;

/** Projects samples on their leading right singular vectors, without centring them. */
class TruncatedSVD extends Projection
{
    protected function name(): string
    {
        return 'Truncated SVD';
    }

    protected function matrixOf(Dataset $dataset, array $samples, Device $device): array
    {
        return [$device->storedMatrix($samples), null];
    }

    protected function amountsOf(Spectrum $spectrum): array
    {
        return $spectrum->values();
    }
}
