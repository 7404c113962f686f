<?php

// Runs rounds of the random-call tester, each in its own process, so that a crash or a hang is reported with its seed.

namespace Rindow\OpenCL\Tests\Fuzz;

require_once __DIR__ . '/../process.php';

/** The optimisations that are on in a round. Any two seeds 2n and 2n + 1 have each once on and once off. */
function variant(int $seed): array
{
    $bits = [7, 0, 5, 2, 3, 4, 6, 1][$seed % 8];
    return [
        'pool' => $bits & 1,
        'staging' => $bits >> 1 & 1,
        'cache' => $bits >> 2,
        'grouping' => (1 + $seed + ($seed >> 3)) & 1,
        'one queue' => $seed % 3 === 2,
        // With the last, the tester's tiny arrays go back and forth between the host and the device.
        'host_limit' => ['0', 'auto', '2'][($seed + intdiv($seed, 3)) % 3],
    ];
}

function describeVariant(int $seed): string
{
    $variant = variant($seed);
    $names = ['pool', 'staging', 'cache', 'grouping'];
    $states = array_map(fn ($name) => $name . ($variant[$name] ? ' on' : ' off'), $names);
    $queues = $variant['one queue'] ? 'one queue' : 'several queues';
    return implode(', ', [...$states, $queues, "host_limit $variant[host_limit]"]);
}

/**
 * @param list<string> $flags passed on to round.php
 * @return array{?array, string} the round's report, or null if it failed; and what else it printed
 */
function runRound(int $seed, int $calls, array $flags = [], ?int $seconds = null): array
{
    static $cache;
    $variant = variant($seed);
    $settings = extensionOptions([
        'pool_size' => $variant['pool'] ? '256K' : 0,
        'staging' => $variant['staging'],
        'staging_min_size' => '4K',
        'grouping' => $variant['grouping'],
        'cache' => $variant['cache'],
        'host_limit' => $variant['host_limit'],
        'cache_dir' => $cache ??= scratchDirectory(),
    ]);
    $flags = $variant['one queue'] ? [...$flags, '--one-queue'] : $flags;
    // On the host, arrays with elements cost no compiles.
    $flags = $variant['host_limit'] === 'auto' ? [...$flags, '--arrays'] : $flags;
    $round = ['-d', 'memory_limit=256M', __DIR__ . '/round.php', "$seed", "$calls", ...$flags];
    $command = phpCommand(...$settings, ...$round);
    // PoCL would otherwise compile each kernel again for each group size.
    [$output, $ending] = runProcess($command, $seconds, ['POCL_WORK_GROUP_SPECIALIZATION' => '0']);
    $passed = $ending === 'exit 0' && preg_match('/\n(\{"comparisons".*)\z/', $output, $match);
    return $passed
        ? [json_decode($match[1], true), substr($output, 0, -strlen($match[0]))]
        : [null, "$output\n$ending"];
}
