--TEST--
examples/knn-arrays.php agrees with NumPy on the real data, under the default memory_limit
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';
is_dir('/usr/share/datasets/fashion-mnist') or exit('skip dataset-fashion-mnist is not installed');
extension_loaded('zlib') or exit('skip the data files need zlib');
skipUnless(!preg_match('/Oclgrind|llvmpipe/', deviceName()), 'speed for 60,000 images as floats');
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$knn = __DIR__ . '/../../examples/knn-arrays.php';
echo implode(runProcess(phpCommand('-d', 'memory_limit=128M', $knn, '--queries=200')));
?>
--EXPECT--
correct: 173 of 200
exit 0
