<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use Rindow\OpenCL\DeviceArray;

/**
 * A metric that takes strings. It numbers those of each column in the samples that are searched.
 *
 * @internal
 */
abstract class Categorical extends Metric
{
    /** @var array<int, array<int>> by column and string */
    private array $codes = [];

    public function embed(array $samples): DeviceArray
    {
        foreach ($this->codes === [] ? [] : $samples as $offset => $sample) {
            foreach ($this->codes as $column => $codes) {
                $sample[$column] = is_string($sample[$column]) ? $codes[$sample[$column]] ?? -1 : -1;
            }
            $samples[$offset] = $sample;
        }
        return parent::embed($samples);
    }

    protected function learn(array $samples): void
    {
        foreach (array_keys(array_filter($samples[0], is_string(...))) as $column) {
            /** @var list<string> $categories */
            $categories = array_column($samples, $column);
            $this->codes[$column] = array_flip(array_keys(array_flip($categories)));
        }
    }

    /** @return list<bool> */
    protected function categoricalColumns(): array
    {
        return array_map(fn (int $column): bool => isset($this->codes[$column]), array_keys($this->origin));
    }
}
