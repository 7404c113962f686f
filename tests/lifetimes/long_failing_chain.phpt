--TEST--
A user event that fails, or is left unset, takes tens of thousands of commands with it
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

// Other drivers block once a few thousand commands are held back.
needsPocl();
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$chain = <<<'PHP'
    [$context, $queue] = contextAndQueue();
    $kernel = Program::fromSource($context, 'kernel void k(global int* n) { *n += 1; }')->kernel('k');
    $kernel->run($queue, 1, [$count = zeros($context, 1)]);
    $queue->finish();
    $kernel->run($queue, 1, wait_events: $gate = new EventList($context));
    for ($i = 0; $i < 20000; $i++) {
        $kernel->run($queue, 1);
    }
    PHP;
showChild($chain . <<<'PHP'
    (new Fiber(fn () => $gate->setStatus(-1)))->start();
    show($count->toArray(new CommandQueue($context)));
    PHP);
showChild($chain . '(new Fiber(function () use (&$gate) { $gate = null; }))->start(); echo "dropped";');
showChild($chain . 'exit("left unset");', ['sh', '-c', 'ulimit -s 1024; exec "$@"', 'sh']);
?>
--EXPECT--
[1] (exit 0)
dropped (exit 0)
left unset (exit 0)
