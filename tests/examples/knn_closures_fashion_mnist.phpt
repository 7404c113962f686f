--TEST--
examples/knn.php --closures agrees with NumPy on the real data, under the default memory_limit
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';
is_dir('/usr/share/datasets/fashion-mnist') or exit('skip dataset-fashion-mnist is not installed');
extension_loaded('zlib') or exit('skip the data files need zlib');
skipUnless(!str_contains(deviceName(), 'Oclgrind'), 'speed for 60,000 images');
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$knn = __DIR__ . '/../../examples/knn.php';
echo implode(runProcess(phpCommand('-d', 'memory_limit=128M', $knn, '--queries=200', '--closures')));
?>
--EXPECTF--
device: %s
loaded 60000 images and built the kernels in %f s
classified 200 of 200
searched in %f s
correct: 173 of 200
exit 0
