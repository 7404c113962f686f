--TEST--
A kernel and the host share a fine-grained SvmBuffer while it stays mapped
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('fine-grained SVM');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, OpenCL, SvmBuffer};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$svm = new SvmBuffer($context, 8, OpenCL::CL_MEM_SVM_FINE_GRAIN_BUFFER, DType::int32);
$view = $svm->map($queue);
$view[0] = 1;
$view[1] = 2;
sharedProgram($context, 'arguments')->kernel('affine')->run($queue, 2, [$svm, 10, 3]);
$queue->finish();
unset($svm);
show($view->toArray());
?>
--EXPECT--
[13,23]
