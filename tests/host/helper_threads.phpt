--TEST--
With no driver, helper threads outlast the request, and a forked child starts its own
--EXTENSIONS--
pcntl
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, DeviceArray};

$total = fn () => DeviceArray::arange(2_000_000, queue: CommandQueue::host())->evaluate()->roll(5)->sum();
echo $total(), "\n";
if (($child = pcntl_fork()) === 0) {
    echo $total(), "\n";
    exit(7);
}
pcntl_waitpid($child, $status);
echo pcntl_wexitstatus($status), "\n", $total(), "\n";
?>
--EXPECT--
1999999000000
1999999000000
7
1999999000000
