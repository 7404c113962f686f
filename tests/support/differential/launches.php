<?php

// Ranges and arguments for whole programs.

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/** An offset in X. The larger ones make the range end on, or straddle, a limit of 32 bits. */
function randomOrigin(Setting $setting, int $width): int
{
    $far = pick([2 ** 31, 2 ** 31, 2 ** 32]) - $width + pick([0, 1, $width >> 1]);
    return pick([0, 0, 0, 3, $setting->device->wideOffsets ? $far : 1000]);
}

/** Unless $roomy, the inputs are about as long as the range. */
function randomLaunch(Source $source, bool $wild, bool $roomy): Launch
{
    $setting = $source->setting;
    $outer = count($setting->outerOffsets);
    $local = [pick($outer ? [1, 2, 3, 4] : [1, 2, 4, 4, 6, 8, 16]), ...listOf($outer, fn () => mt_rand(1, 2))];
    $global = array_map(fn (int $size) => $size * mt_rand(1, 2), $local);
    $lanes = array_product($local);
    if (!$setting->grouped && chance(0.8)) {
        [$local, $global[0]] = [null, $outer ? mt_rand(1, 4) : pick([1, 2, 3, 5, 7, 8, 11, 13, 67])];
    }
    $items = array_product($global);
    $origin = $wild ? randomOrigin($setting, $global[0]) : pick([0, 0, 3]);
    $int = fn () => elementOf('int64', $wild, false);
    $float = fn () => elementOf('float64', $wild, $setting->doubles);
    $length = fn () => $roomy ? 2 * $items + mt_rand(12, 16) : max(1, $items + mt_rand(-1, 2));
    $columns = $length();
    $shared = fn (string $name, int ...$shape) => new Memory($setting->dtypes[$name], localShape: $shape);
    $arguments = [
        'origin' => $origin,
        'n' => pick([$items, $items - 1, mt_rand(-1, 6), $int()]),
        'm' => $int(),
        'stride' => mt_rand(1, 4),
        'big' => $wild ? edgeInt() : pick([2 ** 31 - 2, -2 ** 31, 2 ** 32, 46341, 17]),
        'size' => $setting->size,
        'f' => $float(),
        'eps' => $float(),
        'flag' => chance(0.5),
        'text' => implode(listOf($length(), fn () => chr(mt_rand(0, 255)))),
        'list' => listOf($length(), $int),
        'table' => listOf(min($length(), 40), fn () => listOf(min($columns, 40), $float)),
        'scratch' => $shared('scratch', $roomy ? $lanes : max(1, $lanes - mt_rand(0, 1))),
        'tile' => $shared('tile', intdiv($lanes, $local[0] ?? $lanes), $local[0] ?? 1),
        'tally' => $shared('tally', mt_rand(1, 3)),
    ];
    foreach (array_diff_key($setting->dtypes, $arguments) as $name => $dtype) {
        $count = match ($name) {
            'out', 'reals', 'rough' => $items * max(array_column(array_column($source->programs, 'columns'), $name)),
            'narrow', 'cells' => $items,
            'bins' => ($items >> 2) + 1,
            default => $length(),
        };
        // Float atomics leave the order of adding, of zeros and of NaN open.
        $exact = in_array($name, ['bins', 'cells'], true);
        $make = fn () => elementOf($dtype, $wild, $setting->doubles && !$exact);
        $isResult = in_array($name, ['out', 'reals', 'rough'], true);
        $arguments[$name] = new Memory($dtype, $isResult ? array_fill(0, $count, 99) : listOf($count, $make));
    }
    return new Launch($global, $local, [$origin, ...$setting->outerOffsets], $arguments, $int(), $int());
}

/** The launch with each Buffer just long enough, and then with one of them an element shorter. */
function tightened(Launch $launch, array $reaches): array
{
    $cut = function (string $name, int $length) use ($launch): Memory {
        $memory = $launch->arguments[$name];
        return new Memory($memory->dtype, array_slice($memory->values, 0, $length));
    };
    $reaches = array_filter($reaches);
    $exact = $launch->with(array_combine(array_keys($reaches), array_map($cut, array_keys($reaches), $reaches)));
    $short = $reaches ? pick(array_keys($reaches)) : null;
    return $short === null ? [] : [$exact, $exact->with([$short => $cut($short, $reaches[$short] - 1)])];
}

function programLaunches(Source $source, Oracle $oracle): array
{
    $launches = [
        randomLaunch($source, wild: false, roomy: true),
        randomLaunch($source, wild: true, roomy: true),
        randomLaunch($source, wild: false, roomy: false),
    ];
    if (count($source->programs) > 1) {
        return $launches;
    }
    try {
        $oracle->run($launches[0]);
        $tight = tightened($launches[0], $oracle->reaches);
        return [...$launches, ...$tight, randomLaunch($source, wild: true, roomy: true)];
    } catch (Unspecified) {
        return $launches;
    }
}
