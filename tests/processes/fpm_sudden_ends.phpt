--TEST--
However a request dies, the next one finds its worker, context and data in order
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';
Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
skipWithoutMemoryLimit();
?>
--FILE--
<?php

require __DIR__ . '/../support/fpm.php';
const SCRIPT = __DIR__ . '/../support/scripts/endpoint.php';

$fpm = new Rindow\OpenCL\Tests\Fpm(['display_errors' => 1]);
$endings = ['return', 'exit', 'exception', 'fatal', 'destructor', 'callback', 'shutdown', 'memory'];
$endings = [...$endings, 'memory in toArray', 'memory in readString', 'memory in an event list', 'time'];
$workers = [];
foreach ($endings as $ending) {
    foreach ($ending === 'time' ? [1] : [0, 1] as $persistent) {
        $death = $fpm->request(SCRIPT, compact('ending', 'persistent'))['body'];
        $next = json_decode($fpm->request(SCRIPT, ['amount' => 10, 'persistent' => 1])['body'], true);
        $workers[$next['pid']] = true;
    }
    preg_match('/^in flight\s*(Fatal error: \w+ \w+)?/', $death, $match);
    echo "$ending: ", $match[1] ?? ($match ? 'no error' : $death), ', then ', implode(' ', $next['values']), "\n";
}
echo count($workers), ' worker, ', $fpm->lostWorkers(), " lost\n";
?>
--EXPECT--
return: no error, then 11 12 13 14
exit: no error, then 11 12 13 14
exception: Fatal error: Uncaught Exception, then 11 12 13 14
fatal: Fatal error: Cannot redeclare, then 11 12 13 14
destructor: no error, then 11 12 13 14
callback: no error, then 11 12 13 14
shutdown: Fatal error: Cannot redeclare, then 11 12 13 14
memory: Fatal error: Allowed memory, then 11 12 13 14
memory in toArray: Fatal error: Allowed memory, then 11 12 13 14
memory in readString: Fatal error: Allowed memory, then 11 12 13 14
memory in an event list: Fatal error: Allowed memory, then 11 12 13 14
time: Fatal error: Maximum execution, then 11 12 13 14
1 worker, 0 lost
