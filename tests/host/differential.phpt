--TEST--
On the host, many random callbacks give PHP's results and errors, with and without AVX2
--FILE--
<?php

use Rindow\OpenCL\Tests\Differential\{Family, PlainTrial, Worker};

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/differential/load.php';

// With no float64, many callbacks are left out.
[$results, $errors] = hasFeature('double precision') ? [1000, 50] : [100, 5];
// The two start in stretches with other instructions.
foreach ([0, 11 * Worker::STRETCH] as $first) {
    $seeds = array_values(array_filter(range($first, $first + 127), Family::isOfCallbacks(...)));
    $worker = new Worker($seeds, false, patienceInSeconds(), ['TESTED_HOST_LIMITS' => '1G']);
    while (!$worker->hasEnded()) {
        usleep(20000);
    }
    echo $worker->output;
    $counts = $worker->counts + ['results' => 0, 'errors' => 0];
    show(['failures' => $counts['failures'], 'enough' => $counts['results'] > $results && $counts['errors'] > $errors]);
}

$seeds = hasFeature('double precision') ? range(PlainTrial::FIRST_SEED, PlainTrial::FIRST_SEED + 11) : [];
$worker = new Worker($seeds ?: [Family::CALLBACK_SEED], false, patienceInSeconds(), ['TESTED_HOST_LIMITS' => '1G']);
while (!$worker->hasEnded()) {
    usleep(20000);
}
echo $worker->output;
show(['failures' => $worker->counts['failures'], 'enough' => !$seeds || ($worker->counts['results'] ?? 0) > 200]);
?>
--EXPECT--
{"failures":0,"enough":true}
{"failures":0,"enough":true}
{"failures":0,"enough":true}
