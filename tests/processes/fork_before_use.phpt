--TEST--
Children forked before first use work, and so does their parent afterwards
--EXTENSIONS--
pcntl
--FILE--
<?php

use Rindow\OpenCL\{DType, EventList, HostBuffer};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
function compute(int $amount): array
{
    [$context, $queue, $program] = workbench();
    $buffer = intBuffer($context);
    $program->kernel('add')->run($queue, 4, [$buffer, $amount]);
    return $buffer->toArray($queue);
}

// None of this starts a driver.
$early = [new HostBuffer(4, DType::int32), new EventList()];
ob_start();
phpinfo(INFO_MODULES);
ob_end_clean();

foreach ([10, 20] as $amount) {
    if (($child = pcntl_fork()) === 0) {
        show(compute($amount));
        exit(0);
    }
    pcntl_waitpid($child, $status);
    show($status);
}
show(compute(30));
?>
--EXPECT--
[11,12,13,14]
0
[21,22,23,24]
0
[31,32,33,34]
