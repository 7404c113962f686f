--TEST--
php-fpm serves 10,000 requests, of which one in eleven dies midway, with no worker lost and flat memory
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

const SCRIPT = __DIR__ . '/../support/scripts/endpoint.php';
const ENDINGS = ['exit', 'exception', 'fatal', 'destructor', 'callback', 'shutdown', 'memory', 'memory in toArray'];

// A GPU takes milliseconds to switch between the workers' contexts, so it gets fewer requests.
$requests = isPlainCpu() ? 10000 : 1000;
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
    [$resident, $files, $heap] = array_map(null, ...array_slice($ofWorker, 1));
    $flat = steadyGrowth($resident) <= 24 << 10 && end($resident) - $resident[0] < 16 << 20
        && steadyGrowth($files) <= 0 && end($heap) - $heap[0] < 4096;
    echo $flat ? 'flat' : json_encode($ofWorker), "\n";
}
?>
--EXPECT--
{"wrong":0,"died elsewhere":0}
2 workers, 0 lost
flat
flat
