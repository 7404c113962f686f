--TEST--
php-fpm serves 10,000 requests, of which one in eleven dies midway, with no worker lost and flat memory
--ENV--
MALLOC_ARENA_MAX=1
MALLOC_MMAP_THRESHOLD_=131072
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';
Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
skipUnlessMemoryIsMeasurable();
?>
--FILE--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/fpm.php';

// The two settings above make glibc give freed memory back, so that resident memory shows what is in use.
const SCRIPT = __DIR__ . '/../support/scripts/endpoint.php';
const ENDINGS = ['exit', 'exception', 'fatal', 'destructor', 'callback', 'shutdown', 'memory', 'memory in toArray'];

// A GPU takes milliseconds to switch between the workers' contexts, so it gets fewer requests.
$requests = isPlainCpu() ? 10000 : 1000;
// The threads of Mesa's CPU device make resident memory wander by megabytes.
$slack = str_contains(deviceName(), 'llvmpipe') ? 2 << 20 : 24 << 10;
$fpm = new Rindow\OpenCL\Tests\Fpm([], 2);
$counts = ['right' => 0, 'died' => 0];
$readings = [];
for ($i = 0; $i < $requests; $i++) {
    if ($i % 11 === 10) {
        $body = $fpm->request(SCRIPT, ['ending' => ENDINGS[$i % count(ENDINGS)], 'persistent' => 1])['body'];
        $counts['died'] += str_starts_with($body, 'in flight');
        continue;
    }
    $answer = json_decode($fpm->request(SCRIPT, ['amount' => $i, 'persistent' => 1])['body'], true);
    $counts['right'] += $answer['values'] === range($i + 1, $i + 4);
    $pid = $answer['pid'];
    $readings[$pid][intdiv(10 * $i, $requests)] ??= [residentBytes($pid), openFileCount($pid), $answer['heap']];
}
$deaths = intdiv($requests, 11);
show(['wrong' => $requests - $deaths - $counts['right'], 'died elsewhere' => $deaths - $counts['died']]);
echo count($readings), ' workers, ', $fpm->lostWorkers(), " lost\n";
foreach ($readings as $ofWorker) {
    // A worker is warm once it has met every ending, which takes a few hundred requests.
    [$resident, $files, $heap] = array_map(null, ...array_slice($ofWorker, $requests > 1000 ? 1 : 4));
    $flat = steadyGrowth($resident) <= $slack && end($resident) - $resident[0] < 16 << 20
        && steadyGrowth($files) <= 0 && end($heap) - $heap[0] < 4096;
    echo $flat ? 'flat' : json_encode($ofWorker), "\n";
}
?>
--EXPECT--
{"wrong":0,"died elsewhere":0}
2 workers, 0 lost
flat
flat
