<?php

// A probe is a short program aimed at the compiler's proofs. It makes a value by a rule or two, adds a bias of its own,
// and hands it to a sink. The oracle measures the value, and the bias then puts it on a limit of the sink, or one past.

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

function ruleProbe(Setting $setting, int $which, array $rule): Program
{
    return probe($setting, $which, 'Grid::index() - $origin', [$rule], Sink::index());
}

function sinkProbe(Setting $setting, int $which): Program
{
    return probe($setting, $which, 'Grid::index() - $origin', [], Sink::all($setting->dtypes['short'])[$which]);
}

function randomProbe(Setting $setting, int $which): Program
{
    $near = literal(pick([2 ** 31 - 5, 2 ** 32 - 5, -2 ** 31 - 3, 2 ** 53 - 5, PHP_INT_MAX - 9, PHP_INT_MIN + 1]));
    $start = pick([
        'Grid::index() - $origin', 'Grid::index() - $origin', 'Grid::index() - $origin', 'Grid::index()', '$slot',
        'Grid::index() - $origin - $n', '$n', '$bytes[$slot]', '@(Grid::index() - $origin + $big)',
        "@(Grid::index() - \$origin + $near)",
    ]);
    $rules = listOf(weighted([2, 5, 3]), fn () => pick(rules()));
    if ($setting->grouped && chance(0.3)) {
        $rules = [pick(GROUP_RULES), ...array_slice($rules, 1)];
    }
    $sink = chance(0.3) ? Sink::index() : pick(Sink::all($setting->dtypes['short']));
    return probe($setting, $which, $start, $rules, $sink);
}

function probe(Setting $setting, int $which, string $start, array $rules, Sink $sink): Program
{
    $value = $start;
    $lines = [];
    foreach ($rules as $rule) {
        $names = [];
        foreach (['$v', '$w', '$k', '$j', '$t'] as $stem) {
            $names[$stem] = $setting->newName($stem);
        }
        $rule = preg_replace_callback('/\$[vwkjt]\b/', fn (array $match) => $names[$match[0]], $rule);
        $lines[] = "{$names['$v']} = $value;";
        if (str_contains(implode($rule), $names['$w'])) {
            $lines[] = "{$names['$w']} = Grid::index(Grid::Y) + 2;";
        }
        $value = array_pop($rule);
        array_push($lines, ...$rule);
    }
    $lines = [
        $setting->numbering(),
        ...$lines,
        "\$value = $value;",
        either('', 'if (!measuring($value)) { ') . "\$at = @(\$value + \$bias$which);",
        ...$sink->lines,
        either('', '}'),
    ];
    $program = new Program();
    $program->sink = $sink;
    $program->body = [...$lines, ...array_fill(0, array_sum(array_map(opensBlocks(...), $lines)), '}')];
    if ($setting->grouped && chance(0.2) && !in_array('return;', $lines, true)) {
        $program->body[] = 'Group::barrier();';
    }
    return $program;
}

/** All probes move at once, so that a few builds serve them all. */
function probeLaunches(Source $source, Oracle $oracle): array
{
    $base = probeArguments($source->setting);
    $base = $base->with(array_fill_keys(preg_grep('/^bias/', $source->parameters), 0));
    $stances = ['below' => [], 'above' => [], 'on a limit' => []];
    foreach ($source->programs as $which => $program) {
        try {
            $values = $oracle->measure($base->selecting($which)) ?: [0];
        } catch (Unspecified) {
            $values = [0];
        }
        [$least, $most, $sink] = [min($values), max($values), $program->sink];
        $onLeast = $sink->least - $least;
        $onMost = $sink->most - $most;
        $biases = ['below' => $onLeast - 1, 'above' => $onMost + 1, 'on a limit' => pick([$onLeast, $onMost])];
        foreach ($biases as $stance => $bias) {
            $stances[$stance]["bias$which"] = is_int($bias) ? $bias : 0;
        }
    }
    // The safe launch goes first: the compiler keeps its proof, and must not take it for the others.
    return array_map($base->with(...), array_reverse(array_values($stances)));
}

function probeArguments(Setting $setting): Launch
{
    [$width, $height] = [pick([8, 9, 10]), 4];
    $items = $width * $height;
    $local = $setting->grouped ? [$width === 9 ? 3 : $width >> 1, 2] : null;
    $origin = randomOrigin($setting, $width);
    $memory = fn (string $name, int $length, callable $make)
        => new Memory($setting->dtypes[$name], listOf($length, $make));
    $limits = INT_RANGES[$setting->dtypes['bytes']];
    return new Launch([$width, $height], $local, [$origin, 0], [
        'origin' => $origin,
        'n' => mt_rand(3, 5),
        'm' => $width - 1,
        'stride' => mt_rand(2, 3),
        'big' => edgeInt(),
        'eps' => 0.25,
        'f' => $setting->doubles ? 1e-200 : 0.0,
        'text' => implode(listOf(Sink::LENGTH, fn () => pick(["\0", "\xff", 'a']))),
        'list' => listOf(Sink::LENGTH, fn () => mt_rand(-9, 99)),
        'table' => listOf(Sink::TABLE_LENGTH, fn () => listOf(Sink::TABLE_LENGTH, tameFloat(...))),
        'ints' => $memory('ints', Sink::LENGTH, fn () => mt_rand(1, 99)),
        'bytes' => $memory('bytes', $items, fn () => pick([...$limits, 3])),
        'out' => $memory('out', $items, fn () => 99),
        'short' => $memory('short', $items, fn () => 99),
        'hits' => $memory('hits', Sink::LENGTH, fn () => 0),
    ], 0, 0);
}
