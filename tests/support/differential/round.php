<?php

// One round of the differential tester: round.php DIRECTORY SHRINKS SEED...
// It prints its failures, and last its counts in JSON. It keeps the launch in progress in DIRECTORY, in case it dies.

namespace Rindow\OpenCL\Tests\Differential;

require __DIR__ . '/load.php';

$trial = new Trial(realpath($argv[1]), (bool) $argv[2]);
foreach (array_slice($argv, 3) as $seed) {
    $trial->run((int) $seed);
}
echo json_encode($trial->counts);
