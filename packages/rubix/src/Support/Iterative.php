<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Generator;

/**
 * Keeps the loss of each epoch.
 *
 * @internal
 */
abstract class Iterative extends Component
{
    /** @var array<int, float>|null */
    private ?array $losses = null;

    /**
     * The losses of the last run, by epoch.
     *
     * @return array<int, float>|null
     */
    public function losses(): ?array
    {
        return $this->losses;
    }

    /** @return Generator<int, array{epoch: int, loss: float}> */
    public function steps(): Generator
    {
        foreach ($this->losses ?? [] as $epoch => $loss) {
            yield ['epoch' => $epoch, 'loss' => $loss];
        }
    }

    /** @param array<int, float> $losses */
    protected function keepLosses(array $losses): void
    {
        $this->losses = $losses;
    }
}
