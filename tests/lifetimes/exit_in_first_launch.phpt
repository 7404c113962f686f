--TEST--
A script may exit while the driver still compiles its first launch
--ENV--
POCL_KERNEL_CACHE=0
--FILE--
<?php

require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();
$program->kernel('add')->run($queue, 4, [intBuffer($context), 1]);
$queue->flush();
exit("launched\n");
?>
--EXPECT--
launched
