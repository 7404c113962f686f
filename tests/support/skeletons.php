<?php

require_once __DIR__ . '/arrays.php';

/** Runs scripts/skeletons.php with those settings, and prints each kernel of arrays that it has not launched. */
function runEverySkeleton(array $settings, string ...$unused): void
{
    $trace = scratchDirectory() . '/trace.json';
    showChild('require SUPPORT . "/scripts/skeletons.php";', settings: $settings + ['rindow_opencl.trace' => $trace]);
    $sources = implode(array_map(file_get_contents(...), glob(__DIR__ . '/../../src/array/kernels/*.cl')));
    preg_match_all('/^KERNEL\((\w+)\)/m', $sources, $kernels);
    // These are for large products on Hopper, which tiles.phpt has.
    array_push($unused, 'pack_words', 'multiply_in_warpgroups');
    // Not every device has what this needs, so many_keys.phpt asks for that.
    $unused[] = 'sum_in_fixed_point';
    $launched = file_get_contents($trace);
    $isMissing = fn (string $name) => !str_contains($launched, "\"$name\"");
    show(array_values(array_filter(array_diff($kernels[1], $unused), $isMissing)));
}
