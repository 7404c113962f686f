--TEST--
Arrays are loaded from, and saved to, paths and streams
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/npy.php';

$path = scratchDirectory() . '/array.npy';
$matrix = arrayOf([[1, 2, 3], [4, 5, 6]]);

echo "a path is overwritten, with a view or a lazy array too\n";
foreach ([$matrix, $matrix->transpose(), $matrix[1], $matrix + 1, $matrix[':0']] as $array) {
    $array->save($path);
    showArray(DeviceArray::load($path));
}

echo "a stream stays open, just after the array\n";
$stream = streamOf('before');
fseek($stream, 6);
$matrix[0]->save($stream);
floatsOf([0.5])->save($stream);
fwrite($stream, 'after');
$bytes = stream_get_contents($stream, offset: 0);
foreach ([streamOf($bytes), Trickle::of($bytes)] as $stream) {
    show([fread($stream, 6), DeviceArray::load($stream), DeviceArray::load($stream), stream_get_contents($stream)]);
}

echo "wrappers and filters\n";
$matrix->save("php://filter/write=convert.base64-encode/resource=$path");
show(DeviceArray::load("php://filter/read=convert.base64-decode/resource=$path"));
show(DeviceArray::load('data:;base64,' . file_get_contents($path)));

echo "a file that is larger than memory_limit, and than one transfer\n";
$file = fopen($path, 'w');
fwrite($file, npyOf('>u4', '(6000, 1001)'));
for ($row = 0; $row < 6000; $row++) {
    fwrite($file, str_pad(pack('N', $row), 4 * 1001, pack('N', $row + 1)));
}
fclose($file);
ini_set('memory_limit', '16M');
$samples = fn (DeviceArray $array) => [$array[0][0], $array[2095][1], $array[4190][0], $array[-1][-1]];
// A filter hides the size.
foreach ([$path, "php://filter/read=string.rot13|string.rot13/resource=$path"] as $source) {
    show($samples($large = DeviceArray::load($source)));
}
$large->save($path);
show([filesize($path), $samples(DeviceArray::load($path))]);
?>
--EXPECT--
a path is overwritten, with a view or a lazy array too
int64 [2,3] [[1,2,3],[4,5,6]]
int64 [3,2] [[1,4],[2,5],[3,6]]
int64 [3] [4,5,6]
int64 [2,3] [[2,3,4],[5,6,7]]
int64 [0,3] []
a stream stays open, just after the array
["before",[1,2,3],[0.5],"after"]
["before",[1,2,3],[0.5],"after"]
wrappers and filters
[[1,2,3],[4,5,6]]
[[1,2,3],[4,5,6]]
a file that is larger than memory_limit, and than one transfer
[0,2096,4190,6000]
[0,2096,4190,6000]
[24024128,[0,2096,4190,6000]]
