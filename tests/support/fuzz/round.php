<?php

// One round of the random-call tester: round.php SEED CALLS [--one-queue] [--clblast] [--arrays] [--trace]
// Its last line is a report in JSON. It ends with whatever work is still in flight.

namespace Rindow\OpenCL\Tests\Fuzz;

use Rindow\OpenCL\Context;

foreach (['../features', 'dice', 'trace'] as $file) {
    require __DIR__ . "/$file.php";
}
spl_autoload_register(fn ($class) => str_starts_with($class, __NAMESPACE__)
    && require __DIR__ . '/' . substr($class, strlen(__NAMESPACE__) + 1) . '.php');
set_error_handler(
    fn ($level, $message, $file, $line) => throw new \ErrorException($message, 0, $level, $file, $line),
    // The engine itself deprecates some of the conversions that blind calls ask for.
    E_ALL & ~E_DEPRECATED,
);
error_reporting(E_ALL & ~E_DEPRECATED);

mt_srand((int) $argv[1]);
// Whatever a blind call saves under a made-up name lands here.
chdir(scratchDirectory());
$has = fn (string $flag) => in_array($flag, $argv, true);
$oneQueue = $has('--one-queue');
$context = Context::create();
// In one context the two share a pool, so that the model notices memory reused while blind commands still write to it.
$modelled = new ModelledCalls($context, !$oneQueue);
$blind = new BlindCalls($oneQueue ? Context::create() : $context, $has('--clblast'), $has('--arrays'));

for ($call = 0; $call < $argv[2]; $call++) {
    chance(0.35) ? $modelled->step() : $blind->step();
}
$modelled->checkEverything();
echo "\n", json_encode(['comparisons' => $modelled->comparisons, 'returns' => $blind->returns]);
