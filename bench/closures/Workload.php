<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\LocalMemory;

/** One computation, three times: as a kernel in PHP, in OpenCL C, and as plain loops. All take the same arguments. */
abstract class Workload
{
    /** By name, which is also that of the OpenCL C file and its kernel. */
    public const ALL = [
        'saxpy' => Saxpy::class,
        'stencil' => Stencil::class,
        'matmul' => Matmul::class,
        'tiled_matmul' => TiledMatmul::class,
        'mandelbrot' => Mandelbrot::class,
        'nbody' => NBody::class,
        'histogram' => Histogram::class,
        'ray_tracer' => RayTracer::class,
    ];

    protected readonly int $size;

    final public function __construct(public readonly Scale $scale)
    {
        $this->size = $this->sizeFor($scale);
    }

    abstract protected function sizeFor(Scale $scale): int;

    /** @return non-empty-list<int> */
    abstract public function range(): array;

    /** @return list<int|float|Series> */
    abstract public function inputs(): array;

    /** The argument after the inputs, as it is before the first launch. */
    abstract public function output(): Series;

    abstract public function kernel(): Closure;

    abstract public function plainLoops(): Closure;

    public function name(): string
    {
        return (string) array_search(static::class, self::ALL, true);
    }

    /** A number that the time is proportional to. */
    public function work(): float
    {
        return array_product($this->range());
    }

    /** The share of the results that rounding may change altogether. */
    public function chaoticShare(): float
    {
        return 0.0;
    }

    /** @param list<int>|null $group */
    public function source(?array $group): string
    {
        return (string) file_get_contents(__DIR__ . "/{$this->name()}.cl");
    }

    /**
     * The group sizes to try for the OpenCL C. Null leaves it to the driver.
     *
     * @return list<list<int>|null>
     */
    public function groups(): array
    {
        return count($this->range()) === 1
            ? [null, [64], [128], [256], [1024]]
            : [null, [8, 8], [16, 16], [32, 8], [128, 1], [256, 1]];
    }

    /** @return list<list<int>|null> */
    public function closureGroups(): array
    {
        return [null];
    }

    /**
     * The closure's last arguments, which OpenCL C declares in its body.
     *
     * @param list<int>|null $group
     * @return list<LocalMemory>
     */
    public function localMemory(?array $group): array
    {
        return [];
    }
}
