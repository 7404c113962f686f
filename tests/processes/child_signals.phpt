--TEST--
A new kernel compiles while SIGCHLD is ignored or a handler reaps all children, and both stay so
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';

skipWithoutExtensions('pcntl');
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

showChild(<<<'PHP'
    pcntl_signal(SIGCHLD, SIG_IGN);
    require SUPPORT . '/scripts/new_kernel.php';
    $process = proc_open(['true'], [], $pipes);
    echo pcntl_wait($status) === -1 ? ', still ignored' : ', no longer ignored';
    PHP);
showChild(<<<'PHP'
    pcntl_async_signals(true);
    $reaped = [];
    pcntl_signal(SIGCHLD, function () use (&$reaped) {
        while (($child = pcntl_waitpid(-1, $status, WNOHANG)) > 0) {
            $reaped[] = $child;
        }
    });
    require SUPPORT . '/scripts/new_kernel.php';
    $process = proc_open(['sh', '-c', 'read line'], [['pipe', 'r']], $pipes);
    $own = proc_get_status($process)['pid'];
    fclose($pipes[0]);
    echo eventually(function () use ($own, &$reaped) {
        return in_array($own, $reaped);
    }) ? ', still reaping' : ', no longer reaping';
    PHP);
?>
--EXPECT--
42, still ignored (exit 0)
42, still reaping (exit 0)
