<?php

// A request that adds "amount" to stored data or, given an "ending", dies with work in flight.

use Rindow\OpenCL\{Buffer, Context};

require __DIR__ . '/../workbench.php';

$context = $_GET['persistent'] ? Context::persistent() : Context::create();
if (isset($_GET['ending'])) {
    require __DIR__ . '/../sudden_end.php';
    endSuddenly($_GET['ending'], $context);
    return;
}

[, $queue, $program] = workbench($context);
$result = new Buffer($context, 16);
$result->copy($queue, Buffer::persistent($context, 'data', fn (Context $context) => intBuffer($context)));
$program->kernel('add')->run($queue, 4, [$result, (int) $_GET['amount']]);
echo json_encode(['values' => $result->toArray($queue), 'pid' => getmypid(), 'heap' => memory_get_usage()]);
