--TEST--
examples/knn.php --closures classifies a small data set, on one device and on all of a platform
--FILE--
<?php

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/idx.php';

// Test image i is a copy of training image 2i, so their labels agree where i is a multiple of 10.
$data = scratchDirectory();
$images = array_map(fn ($i) => str_repeat(chr($i * 5), 784), range(0, 44));
writeIdx($data, 'train', $images);
writeIdx($data, 't10k', array_map(fn ($i) => $images[2 * $i], range(0, 20)));

$knn = phpCommand(__DIR__ . '/../../examples/knn.php', "--data=$data", '--closures');
echo implode(runProcess($knn)), "\n";
// PoCL makes two devices of this, under its old name for them and its new one. Other drivers ignore it.
$device = strtok(deviceName(), '-');
$twins = in_array($device, ['pthread', 'cpu']) ? ['POCL_DEVICES' => "$device $device"] : [];
[$output, $ending] = runProcess([...$knn, '--all-devices', '--queries=11'], environment: $twins);
show(substr_count($output, 'device: ') >= ($twins ? 2 : 1));
echo strstr($output, 'correct'), $ending;
?>
--EXPECTF--
device: %s
%w%f ms  starting the driver and making a context
%w%f ms  reading 45 images into the device
%w%f ms  reading the labels and the queries
%w%f ms  building the kernels and a first launch
classified 21 of 21
%w%f ms  searching
%w%f ms  releasing the memory and the context
correct: 3 of 21
exit 0
true
correct: 2 of 11
exit 0
