--TEST--
Stored buffers and programs pass from one php-fpm request to the next; pooled memory does not
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';
Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
?>
--FILE--
<?php

require __DIR__ . '/../support/speed.php';
require __DIR__ . '/../support/fpm.php';

$script = scratchDirectory() . '/request.php';
file_put_contents($script, '<?php require ' . var_export(__DIR__ . '/../support/speed.php', true) . ';' . <<<'PHP'
    use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, Program};
    $context = Context::persistent();
    $queue = new CommandQueue($context);
    $pooled = $context->getPoolStats()['buffers'];
    $counter = Buffer::persistent($context, 'counter', fn () => Buffer::fromArray($context, [0], DType::int32));
    $program = Program::fromSource($context, SPEED_SOURCE . "\n// It is important to include this.");
    $kernel = $program->kernel('scale');
    try {
        $kernel->enqueueNDRange($queue, [1]);
    } catch (Exception $unset) {
    }
    $kernel->run($queue, 1, [$counter, 1]);
    show(['counter' => $counter->toArray($queue)[0], 'pooled' => $pooled, 'arguments unset' => isset($unset)]);

    // Memory for the pool: some dropped now, some when the request ends.
    new Buffer($context, 64);
    $kept = new Buffer($context, 128);
    if (isset($_GET['die'])) {
        $queue->marker(wait_events: $gate = new EventList($context));
        $kernel->run($queue, 1, [$kept, 1]);
        ini_set('display_errors', '0');
        trigger_error('The request dies', E_USER_ERROR);
    }
    PHP);

$directory = scratchDirectory();
$fpm = new Rindow\OpenCL\Tests\Fpm(['rindow_opencl.cache' => '1', 'rindow_opencl.cache_dir' => $directory]);
echo $fpm->request($script)['body'];
// Any further build would write its entry again.
show(count(array_map('unlink', glob("$directory/*"))));
echo $fpm->request($script)['body'], $fpm->request($script, ['die' => 1])['body'], $fpm->request($script)['body'];
show([glob("$directory/*"), $fpm->lostWorkers()]);
?>
--EXPECT--
{"counter":1,"pooled":0,"arguments unset":true}
1
{"counter":3,"pooled":0,"arguments unset":true}
{"counter":7,"pooled":0,"arguments unset":true}
{"counter":15,"pooled":0,"arguments unset":true}
[[],0]
