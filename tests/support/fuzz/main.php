<?php

// The command line of tools/fuzz.

namespace Rindow\OpenCL\Tests\Fuzz;

require __DIR__ . '/rounds.php';

$usage = <<<'TEXT'
    Usage: tools/fuzz [--calls=N] [--seed=N] [--clblast] [--arrays] [--trace]
      --calls=N  how many calls to make, in rounds of 10,000 (default 100,000)
      --seed=N   the seed of the first round (default 0); it also chooses the INI settings
      --clblast  let CLBlast routines run, which compiles their kernels
      --arrays   give most DeviceArrays elements also in the rounds where that compiles a kernel for each expression
      --trace    print every call

    TEXT;
$numbers = ['calls' => 100000, 'seed' => 0];
$flags = [];
foreach (array_slice($argv, 1) as $argument) {
    if (preg_match('/^--(calls|seed)=(\d{1,15})$/', $argument, $match)) {
        $numbers[$match[1]] = (int) $match[2];
    } elseif (in_array($argument, ['--clblast', '--arrays', '--trace'], true)) {
        $flags[] = $argument;
    } else {
        fwrite($argument === '--help' ? STDOUT : STDERR, $usage);
        exit($argument === '--help' ? 0 : 2);
    }
}
if (getenv('TEST_PHP_EXTRA_ARGS') === false) {
    putenv('TEST_PHP_EXTRA_ARGS=-d "extension=' . loadedLibrary('rindow_opencl.so') . '"');
}

$failures = $comparisons = 0;
$returns = [];
for ($left = $numbers['calls'], $seed = $numbers['seed']; $left > 0; $left -= $calls, $seed++) {
    $calls = min($left, 10000);
    [$report, $output] = runRound($seed, $calls, $flags, array_diff($flags, ['--trace']) ? 1800 : 300);
    if (!$report || in_array('--trace', $flags, true)) {
        echo $output, "\n";
    }
    $verdict = $report ? 'passed' : "FAILED; repeat it with --seed=$seed --calls=$calls --trace";
    echo "seed $seed (", describeVariant($seed), "): $verdict\n";
    $failures += (int) !$report;
    $comparisons += $report['comparisons'] ?? 0;
    foreach ($report['returns'] ?? [] as $method => $count) {
        $returns[$method] = ($returns[$method] ?? 0) + $count;
    }
}
echo 'Methods that only ever threw: ', implode(', ', array_keys($returns, 0, true)) ?: 'none', "\n";
printf(
    "%s calls, %d methods, %s comparisons with the model, %d failed rounds\n",
    number_format($numbers['calls']),
    count($returns),
    number_format($comparisons),
    $failures,
);
exit($failures > 0 ? 1 : 0);
