--TEST--
A pointer that one kernel stores in an SvmBuffer is followed by another
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('shared virtual memory');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, SvmBuffer};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$program = sharedProgram($context, 'arguments');
$link = $program->kernel('link_nodes');
$nodes = [];
$head = null;
foreach ([1, 20, 300] as $value) {
    $nodes[] = $node = new SvmBuffer($context, 16, 0, DType::uint64);
    $link->run($queue, 1, [$node, $head, $value]);
    $head = $node;
}

$sum = $program->kernel('sum_nodes');
$sum->setSvmBuffers($nodes);
unset($nodes, $node, $link);
$total = zeros($context, 1, DType::uint64);
$sum->run($queue, 1, [$head, $total]);
show($total->toArray($queue));

fails(fn () => $sum->setSvmBuffers([]));
?>
--EXPECT--
[321]
InvalidArgumentException: Rindow\OpenCL\Kernel::setSvmBuffers(): Argument #1 ($buffers) must not be empty
