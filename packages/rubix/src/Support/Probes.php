<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

/**
 * A few samples that stand for all, for rough quantiles.
 *
 * @internal
 */
final class Probes
{
    /**
     * @param list<list<mixed>> $samples
     * @return list<list<mixed>> at most so many, at even steps
     */
    public static function of(array $samples, int $most): array
    {
        $probes = [];
        for ($offset = 0; $offset < count($samples); $offset += intdiv(count($samples), $most) + 1) {
            $probes[] = $samples[$offset];
        }
        return $probes;
    }

    /**
     * @param list<list<mixed>> $probes
     * @return list<mixed>
     */
    public static function sorted(array $probes, int $column): array
    {
        $values = array_column($probes, $column);
        sort($values);
        return $values;
    }
}
