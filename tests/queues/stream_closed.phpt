--TEST--
Closing the stream of a pending EventList gives its descriptors back
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';

skipWithoutProcFiles();
?>
--FILE--
<?php

use Rindow\OpenCL\{EventList, OpenCL};

require __DIR__ . '/../support/common.php';

[$context] = contextAndQueue();
$pending = new EventList($context);
$kept = $pending->stream();
$before = openFileCount();
for ($i = 0; $i < 2000; $i++) {
    $i % 2 ? fclose($pending->stream()) : $pending->stream();
}
show(openFileCount() - $before <= 2);
$pending->setStatus(OpenCL::CL_COMPLETE);
$streams = [$kept];
show(stream_select($streams, $none, $none, patienceInSeconds()));
?>
--EXPECT--
true
1
