--TEST--
An SvmBuffer refuses a transfer that overlaps its own view
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('shared virtual memory');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, EventList, SvmBuffer};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$svm = new SvmBuffer($context, 16, dtype: DType::int32);
$svm->writeArray($queue, [1, 2, 3, 4]);
$view = $svm->map($queue);
fails(fn () => $svm->read($queue, $view, events: new EventList()));
fails(fn () => $svm->write($queue, $view, 8, 4, events: new EventList()));
$view->unmap();
show($svm->toArray($queue));
?>
--EXPECT--
OpenCLException: clEnqueueSVMMemcpy failed with CL_MEM_COPY_OVERLAP (-8): the source and the destination overlap
OpenCLException: clEnqueueSVMMemcpy failed with CL_MEM_COPY_OVERLAP (-8): the source and the destination overlap
[1,2,3,4]
