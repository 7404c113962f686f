--TEST--
Random calls to every public method neither crash nor hang, and buffers match a model
--FILE--
<?php

use function Rindow\OpenCL\Tests\Fuzz\{describeVariant, runRound};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/fuzz/rounds.php';

foreach ([0, 1, 2] as $seed) {
    [$report, $output] = runRound($seed, 3000);
    echo describeVariant($seed), ': ';
    if ($report === null) {
        echo $output, "\n";
        continue;
    }
    // A tester whose calls were all refused would prove little.
    show(['compared' => $report['comparisons'] > 200, 'succeeded' => count(array_filter($report['returns'])) > 80]);
}
?>
--EXPECT--
pool on, staging on, cache on, grouping on, several queues, host_limit 0: {"compared":true,"succeeded":true}
pool off, staging off, cache off, grouping off, several queues, host_limit auto: {"compared":true,"succeeded":true}
pool on, staging off, cache on, grouping on, one queue, host_limit 2: {"compared":true,"succeeded":true}
