<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Transformers;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Support\{Device, Projection};
use Rubix\ML\Datasets\{Dataset, Labeled};
use Rubix\ML\Exceptions\InvalidArgumentException;

/**
 * Projects samples on the library's discriminants: the leading eigenvectors of the total scatter, less the scatter
 * of each class times its share of the samples.
 */
class LinearDiscriminantAnalysis extends Projection
{
    protected function name(): string
    {
        return 'Linear Discriminant Analysis';
    }

    protected function matrixOf(Dataset $dataset, array $samples, Device $device): array
    {
        if (!$dataset instanceof Labeled || !$dataset->labelType()->isCategorical()) {
            throw new InvalidArgumentException('Linear discriminant analysis needs a dataset with categorical labels.');
        }
        $codes = $classes = [];
        foreach ($dataset->labels() as $label) {
            $classes[] = $codes[(string) $label] ??= count($codes);
        }
        $classes = DeviceArray::fromArray($classes, queue: $device->queue);
        /** @var list<int|float> $first */
        $first = $samples[0];
        $matrix = $device->storedMatrix($samples, $first);
        $means = $matrix->groupBy($classes, 'mean')[1]->take($classes, 0);
        $shares = $classes->bincount()->div(count($samples))->take($classes)[':, None'];
        // The scatter of these rows is that difference, since the deviations within a class add up to zero.
        $within = $matrix->sub($means)->mul($shares->neg()->add(1)->sqrt());
        return [$within->add($means->sub($matrix->mean(0)))->evaluate(), null];
    }
}
