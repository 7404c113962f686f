--TEST--
Starting a driver and building leave the program's signal handlers in place
--SKIPIF--
<?php

if (!function_exists('pcntl_signal') || !function_exists('posix_kill')) {
    exit('skip PHP has no pcntl or no posix');
}
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, Program};

require __DIR__ . '/../support/process.php';

$signals = [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ];
$handled = [];
foreach ($signals as $signal) {
    pcntl_signal($signal, function (int $number) use (&$handled) {
        $handled[] = $number;
    });
}
$program = new Program(Context::create(), 'kernel void k(global int* x) { x[0] = 1; }');
$program->compile();
foreach ($signals as $signal) {
    posix_kill(posix_getpid(), $signal);
    // A driver's thread may be the one that takes it.
    eventually(function () use (&$handled, $signal) {
        pcntl_signal_dispatch();
        return in_array($signal, $handled, true);
    });
}
var_dump($handled === $signals);
?>
--EXPECT--
bool(true)
