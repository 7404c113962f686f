--TEST--
Beside an extension that calls OpenCL, a Buffer is cleared at once, so that what that writes unseen stays
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';
require __DIR__ . '/../support/interop/probe.php';
Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
skipUnlessProbeBuilds();
?>
--FILE--
<?php

require __DIR__ . '/../support/fpm.php';
require __DIR__ . '/../support/interop/probe.php';

loadProbe();
$script = scratchDirectory() . '/request.php';
file_put_contents($script, <<<'PHP'
    <?php
    use Rindow\OpenCL\{Buffer, CommandQueue, DType, EventList};
    $queue = CommandQueue::shared();
    $buffer = new Buffer($queue->getContext(), 12, dtype: DType::int32);
    probe_fill($queue, $buffer, 7, new EventList());
    echo json_encode($buffer->toArray($queue)), "\n";
    PHP);
$fpm = new Rindow\OpenCL\Tests\Fpm(extensions: [loadedLibrary('probe.so')]);
echo $fpm->request($script)['body'], $fpm->request($script)['body'];
?>
--EXPECT--
[7,7,7]
[7,7,7]
exit 0
