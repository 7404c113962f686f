--TEST--
Random programs give PHP's results and errors on the device, also on and one past the limits of the compiler's proofs
--FILE--
<?php

use Rindow\OpenCL\OpenCL;
use Rindow\OpenCL\Tests\Differential\{Family, Worker};

require __DIR__ . '/../support/differential/load.php';

// Oclgrind builds in a fraction of the others' time.
$seeds = platformInfo(OpenCL::CL_PLATFORM_NAME) === 'Oclgrind' ? 24 : Family::QUICK_SEEDS;
$worker = new Worker(array_unique([...range(0, $seeds - 1), Family::CALLBACK_SEED]), false, patienceInSeconds());
while (!$worker->hasEnded()) {
    usleep(20000);
}
echo $worker->output;
// A tester whose launches all threw, or were all left out, would prove little.
show(['failures' => $worker->counts['failures']]);
show(['results' => ($worker->counts['results'] ?? 0) > 150, 'errors' => ($worker->counts['errors'] ?? 0) > 200]);
?>
--EXPECT--
{"failures":0}
{"results":true,"errors":true}
