--TEST--
load() reads what NumPy wrote, and save() writes the same bytes
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/npy.php';

$names = array_map(fn ($path) => basename($path, '.npy'), glob(NPY_FIXTURES . '/*.npy'));
sort($names);
$sameBytes = [];
foreach (preg_grep('/^refused|special/', $names, PREG_GREP_INVERT) as $name) {
    $path = NPY_FIXTURES . "/$name.npy";
    // Not every device has float64.
    $array = DeviceArray::load($path, preg_match('/float64|f8/', $name) ? DType::float32 : null);
    echo "$name: ";
    showArray($array);
    $sameBytes[$name] = savedBytes($array) === file_get_contents($path);
}
echo 'saved as NumPy does: ', implode(' ', array_keys($sameBytes, true)), "\n";

$special = DeviceArray::load($path = NPY_FIXTURES . '/special_floats.npy');
show([array_map(fn ($x) => var_export($x, true), [...$special]), savedBytes($special) === file_get_contents($path)]);

echo "another dtype\n";
showArray(DeviceArray::load(NPY_FIXTURES . '/big_endian_i2.npy', DType::float32));
showArray(DeviceArray::load(NPY_FIXTURES . '/bool.npy', DType::uint8));

echo "headers of other writers\n";
$headers = [
    '{"shape":(2,),"fortran_order":False,"descr":"i1"}',
    "{ 'descr' : '=i1' ,\n 'fortran_order' : True , 'shape' : ( 2L , ) }  \n",
];
foreach ($headers as $header) {
    showArray(DeviceArray::load(streamOf(npyWithHeader($header, "\1\2"))));
}

echo "a bool is true for any byte but 0\n";
$flags = DeviceArray::load(streamOf(npyOf('|b1', '(3,)', "\0\2\377")));
show([$flags, $flags->sum()]);
?>
--EXPECT--
big_endian_f2: float16 [3] [1.0,2.0,258.0]
big_endian_f4: float32 [3] [1.0,2.0,258.0]
big_endian_f8: float32 [3] [1.0,2.0,258.0]
big_endian_i2: int16 [3] [1,2,258]
big_endian_i8: int64 [3] [1,2,258]
big_endian_u4: uint32 [3] [1,2,258]
bool: bool [3] [true,false,true]
complex64: complex64 [1] [[1.0,2.0]]
eight_axes: int64 [1,1,1,1,1,1,1,2] [[[[[[[[0,1]]]]]]]]
empty: int64 [2,0,3] [[],[]]
float16: float16 [3] [-1.5,6.103515625e-5,65504.0]
float32: float32 [3] [-1.5,6.103515625e-5,65504.0]
float64: float32 [3] [-1.5,6.103515625e-5,65504.0]
fortran: int64 [2,3] [[0,1,2],[3,4,5]]
fortran_big_endian: int64 [2,3,2] [[[0,1],[2,3],[4,5]],[[6,7],[8,9],[10,11]]]
int16: int16 [3] [-32768,1,32767]
int32: int32 [3] [-2147483648,1,2147483647]
int64: int64 [3] [-9223372036854775808,1,9223372036854775807]
int8: int8 [3] [-128,1,127]
no_axis: int64 [1] [7]
uint16: uint16 [3] [0,1,65535]
uint32: uint32 [3] [0,1,4294967295]
uint64: uint64 [3] [0,1,-1]
uint8: uint8 [3] [0,1,255]
version_1: int64 [2,3] [[0,1,2],[3,4,5]]
version_2: int64 [2,3] [[0,1,2],[3,4,5]]
version_3: int64 [2,3] [[0,1,2],[3,4,5]]
saved as NumPy does: bool complex64 eight_axes empty float16 float32 int16 int32 int64 int8 uint16 uint32 uint64 uint8 version_1
[["NAN","INF","-INF","-0.0"],true]
another dtype
float32 [3] [1.0,2.0,258.0]
uint8 [3] [1,0,1]
headers of other writers
int8 [2] [1,2]
int8 [2] [1,2]
a bool is true for any byte but 0
[[false,true,true],2]
