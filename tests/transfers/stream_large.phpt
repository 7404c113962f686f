--TEST--
Buffer::fromStream() loads a 1 GiB file under a memory limit of 128 MiB
--SKIPIF--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/features.php';

skipUnless(deviceInfo(OpenCL::CL_DEVICE_MAX_MEM_ALLOC_SIZE) >= 1 << 30, 'room for a 1 GiB buffer');
?>
--INI--
memory_limit=128M
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$marks = [0 => 'first', (1 << 29) - 3 => 'middle', (1 << 30) - 4 => 'last'];
$sparse = tmpfile();
foreach ($marks as $offset => $mark) {
    fseek($sparse, $offset);
    fwrite($sparse, $mark);
}
rewind($sparse);

$buffer = Buffer::fromStream($context, $sparse, DType::float32);
var_dump($buffer->bytes());
foreach ($marks as $offset => $mark) {
    echo $buffer->readString($queue, $offset, strlen($mark)), "\n";
}
?>
--EXPECT--
int(1073741824)
first
middle
last
