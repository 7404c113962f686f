<?php

// The command line of tools/differential.

namespace Rindow\OpenCL\Tests\Differential;

require __DIR__ . '/load.php';

$usage = <<<'TEXT'
    Usage: tools/differential [--programs=N] [--seed=N] [--jobs=N] [--callbacks] [--plain] [--host-limits=A,B]
      --programs=N  how many programs to compare with PHP, at least (default 2,000)
      --seed=N      the seed of the first kernel (default 0); with --programs=1, only that kernel is run
      --jobs=N      how many processes to run at once (default 1)
      --callbacks   only callbacks of arrays, and no kernels
      --plain       in place of all that, callbacks with records, lists that grow, objects, enums and strings
      --host-limits=A,B
                    the values of rindow_opencl.host_limit that each callback runs with (default 0,1G,64);
                    1G alone compiles next to nothing, and is much faster

    TEXT;
$numbers = ['programs' => 2000, 'seed' => 0, 'jobs' => 1];
$hostLimits = preg_filter('/^--host-limits=/', '', $argv);
$onlyCallbacks = in_array('--callbacks', $argv, true);
foreach (array_diff(array_slice(array_diff_key($argv, $hostLimits), 1), ['--callbacks', '--plain']) as $argument) {
    if (!preg_match('/^--(programs|seed|jobs)=(\d{1,9})$/', $argument, $match) || $argument === '--jobs=0') {
        fwrite($argument === '--help' ? STDOUT : STDERR, $usage);
        exit($argument === '--help' ? 0 : 2);
    }
    $numbers[$match[1]] = (int) $match[2];
}
if (getenv('TEST_PHP_EXTRA_ARGS') === false) {
    putenv('TEST_PHP_EXTRA_ARGS=-d "extension=' . loadedLibrary('rindow_opencl.so') . '"');
}

$numbers['seed'] += in_array('--plain', $argv, true) ? PlainTrial::FIRST_SEED : 0;
$rounds = [];
for ($left = $numbers['programs'], $seed = $numbers['seed']; $left > 0; $seed++) {
    if (!$onlyCallbacks || Family::isOfCallbacks($seed)) {
        $rounds[intdiv($seed, Worker::STRETCH)][] = $seed;
        $left -= Family::programsOf($seed);
    }
}
// No kernel is built twice, so PoCL's own cache would only fill the disk.
$environment = ['POCL_CACHE_DIR' => scratchDirectory(), 'POCL_KERNEL_CACHE' => '0'];
$environment['TESTED_HOST_LIMITS'] = (string) end($hostLimits);
$totals = ['programs' => 0, 'failures' => 0, 'results' => 0, 'errors' => 0, 'left out' => 0];
$started = microtime(true);
for ($workers = []; $rounds || $workers; usleep(20000)) {
    if ($rounds && count($workers) < $numbers['jobs']) {
        $seeds = array_shift($rounds);
        $workers["seeds $seeds[0] to " . end($seeds)] = new Worker($seeds, true, 120, $environment);
    }
    foreach (array_filter($workers, fn (Worker $worker) => $worker->hasEnded()) as $name => $worker) {
        echo $worker->output, "$name: ", $worker->counts['failures'] ? 'FAILED' : 'passed', "\n";
        foreach ($worker->counts as $what => $count) {
            $totals[$what] += $count;
        }
        unset($workers[$name]);
    }
}
printf(
    "%d programs, %.1f a second. Launches: %d with results, %d with errors, %d left out as unspecified. %d failures\n",
    $totals['programs'],
    $totals['programs'] / (microtime(true) - $started),
    $totals['results'],
    $totals['errors'],
    $totals['left out'],
    $totals['failures'],
);
exit($totals['failures'] > 0 ? 1 : 0);
