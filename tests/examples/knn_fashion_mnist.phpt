--TEST--
examples/knn.php agrees with NumPy on the real data, under the default memory_limit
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

echo implode(runProcess(phpCommand('-d', 'memory_limit=128M', __DIR__ . '/../../examples/knn.php', '--queries=200')));
?>
--EXPECTF--
device: %s
%w%f ms  starting the driver and making a context
%w%f ms  reading 60000 images into the device
%w%f ms  reading the labels and the queries
%w%f ms  building the kernels and a first launch
classified 200 of 200
%w%f ms  searching
%w%f ms  releasing the memory and the context
correct: 173 of 200
exit 0
