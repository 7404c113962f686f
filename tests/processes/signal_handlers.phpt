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

$signals = [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2];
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
    usleep(10000);
    pcntl_signal_dispatch();
}
var_dump($handled === $signals);
?>
--EXPECT--
bool(true)
