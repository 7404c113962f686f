--TEST--
loadAll() reads what the safetensors library wrote, and saveAll() writes the same bytes
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/named_files.php';

$path = fn (string $name) => NAMED_FIXTURES . "/$name.safetensors";

foreach (['plain', 'names', 'none'] as $name) {
    showAll($arrays = DeviceArray::loadAll($path($name)));
    show(savedAll($arrays, 'safetensors') === file_get_contents($path($name)));
}

echo "metadata, no axis, and floats that no array has\n";
showAll(DeviceArray::loadAll($path('model'), names: ['complex', 'bfloat16', 'no_axis']));
showAll(DeviceArray::loadAll($path('model'), DType::float16, names: ['double', 'no_axis']));
$floats = DeviceArray::loadAll($path('float8'));
foreach (['e4m3fn', 'e5m2', 'e4m3fnuz', 'e5m2fnuz', 'e8m0fnu'] as $name) {
    show(var_export($floats[$name], true) === var_export($floats["$name as float32"], true));
}

echo "the order of the arrays is kept, and the widest elements come first\n";
$matrix = arrayOf([[1, 2], [3, 4]]);
$arrays = ['bytes' => arrayOf([1], DType::uint8), "nul\0" => $matrix->transpose(), 3 => floatsOf([0.5]) * 2];
echo trim(substr($bytes = savedAll($arrays, 'safetensors'), 8, unpack('P', $bytes)[1])), "\n";
showAll(DeviceArray::loadAll(streamOf($bytes)));
showAll(DeviceArray::loadAll(Trickle::of($bytes), names: [3]));
$complex = DeviceArray::loadAll($path('model'), names: ['complex']);
showAll(DeviceArray::loadAll(streamOf(savedAll($complex, 'safetensors'))));

echo "headers of other writers\n";
$header = ['a' => tensor('U8', [1], 0, 1) + ['note' => [[]]], '__metadata__' => null, 'b' => tensor('F4', [2], 1, 2)];
$text = json_encode($header, JSON_PRETTY_PRINT);
// The last length starts as a zip archive does.
foreach ([$text, "\n $text\r\n", str_pad($text, 0x4b50)] as $text) {
    show(DeviceArray::loadAll(streamOf(safetensorsOf($text, "\5\6")), names: ['a']));
}

echo "json_last_error() stays\n";
json_decode('{');
DeviceArray::loadAll(streamOf(savedAll($arrays, 'safetensors')));
show(json_last_error() === JSON_ERROR_SYNTAX);
?>
--EXPECT--
"uint64": uint64 [3] [0,1,-1]
"int64": int64 [3] [-9223372036854775808,1,9223372036854775807]
"matrix": int64 [2,3] [[0,1,2],[3,4,5]]
"float32": float32 [3] [-1.5,6.103515625e-5,65504.0]
"uint32": uint32 [3] [0,1,4294967295]
"empty": int32 [2,0,3] [[],[]]
"int32": int32 [3] [-2147483648,1,2147483647]
"float16": float16 [3] [-1.5,6.103515625e-5,65504.0]
"uint16": uint16 [3] [0,1,65535]
"int16": int16 [3] [-32768,1,32767]
"int8": int8 [3] [-128,1,127]
"uint8": uint8 [3] [0,1,255]
"bool": bool [3] [true,false,true]
true
"": int8 [1] [0]
"../up": int8 [1] [4]
7: int8 [1] [1]
"a b": int8 [1] [2]
"dense/kernel:0": int8 [1] [3]
"größe 重み 🙂": int8 [1] [7]
"quote\"\\": int8 [1] [6]
"tab\t": int8 [1] [8]
"x.npy": int8 [1] [5]
true
true
metadata, no axis, and floats that no array has
"complex": complex64 [1] [[1.0,2.0]]
"bfloat16": float32 [2,2] [[-1.5,7.346839692639297e-40],[1.2676506002282294e+30,255.0]]
"no_axis": int16 [1] [7]
"double": float16 [1] [0.5]
"no_axis": float16 [1] [7.0]
true
true
true
true
true
the order of the arrays is kept, and the widest elements come first
{"bytes":{"dtype":"U8","shape":[1],"data_offsets":[36,37]},"nul\u0000":{"dtype":"I64","shape":[2,2],"data_offsets":[0,32]},"3":{"dtype":"F32","shape":[1],"data_offsets":[32,36]}}
"bytes": uint8 [1] [1]
"nul\u0000": int64 [2,2] [[1,3],[2,4]]
3: float32 [1] [1.0]
3: float32 [1] [1.0]
"complex": complex64 [1] [[1.0,2.0]]
headers of other writers
{"a":[5]}
{"a":[5]}
{"a":[5]}
json_last_error() stays
true
