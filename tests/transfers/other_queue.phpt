--TEST--
Once a blocking write has returned, every queue reads its bytes
--FILE--
<?php

use Rindow\OpenCL\CommandQueue;

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$other = new CommandQueue($context);
$buffer = zeros($context, 1);
for ($round = 1, $stale = 0; $round <= 500; $round++) {
    $buffer->writeString($other, pack('l', $round));
    $stale += $buffer->toArray($queue) !== [$round];
}
echo "$stale stale reads\n";
?>
--EXPECT--
0 stale reads
