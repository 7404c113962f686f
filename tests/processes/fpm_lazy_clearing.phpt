--TEST--
Nothing is cleared in a first request, nor memory that is written whole or reused within a request
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';
Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
?>
--FILE--
<?php

require __DIR__ . '/../support/fpm.php';
require __DIR__ . '/../support/trace.php';

$script = scratchDirectory() . '/request.php';
file_put_contents($script, <<<'PHP'
    <?php
    use Rindow\OpenCL\{Buffer, CommandQueue, DeviceArray, DType, HostBuffer, Program};
    $queue = CommandQueue::shared();
    $context = $queue->getContext();
    $kernel = Program::fromSource($context, 'kernel void k(global int* x) { x[0] = 1; }')->kernel('k');
    $host = new HostBuffer(64, DType::int32);
    for ($i = 0; $i < 5; $i++) {
        $buffer = new Buffer($context, 256, dtype: DType::int32);
        match ($_GET['use']) {
            'read', 'launch' => null,
            'write' => $buffer->write($queue, $host, blocking_write: false),
            'parts' => [$buffer->write($queue, $host, 100), $buffer->write($queue, $host, 156, 100)],
            'fill' => $buffer->fill($queue, $host, pattern_size: 1),
            'copy' => $buffer->copy($queue, Buffer::fromString($context, $host->dump())),
            'bind, then write' => [$kernel->setArg(0, $buffer), $buffer->write($queue, $host)],
            'array' => $buffer = DeviceArray::zeros(50, DType::int32)->copy()->buffer(),
        };
        $_GET['use'] === 'read' ? $buffer->toArray($queue) : $kernel->run($queue, 1, [$buffer]);
        $kernel->clearArgs();
        unset($buffer);
    }
    echo 'cleared';
    PHP);

$trace = scratchDirectory() . '/trace.json';
$fpm = new Rindow\OpenCL\Tests\Fpm(['rindow_opencl.trace' => $trace]);
$before = 0;
foreach (['read', 'read', 'launch', 'write', 'parts', 'fill', 'copy', 'bind, then write', 'array'] as $use) {
    $body = $fpm->request($script, ['use' => $use])['body'];
    $clears = count(traceRecords($trace, ['name' => 'clear']));
    echo "$use: $body ", $clears - $before, "\n";
    $before = $clears;
}
?>
--EXPECT--
read: cleared 0
read: cleared 1
launch: cleared 1
write: cleared 0
parts: cleared 0
fill: cleared 0
copy: cleared 0
bind, then write: cleared 0
array: cleared 0
