--TEST--
loadAll() reads the .npz files that NumPy wrote, and what saveAll() writes
--EXTENSIONS--
zlib
--SKIPIF--
<?php

require __DIR__ . '/../support/named_files.php';

skipWithoutLibzip();
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/named_files.php';

$load = fn (string $name, mixed ...$arguments) => DeviceArray::loadAll(NAMED_FIXTURES . "/$name.npz", ...$arguments);

showAll($plain = $load('plain'));
show(contentsOfAll($load('compressed')) === contentsOfAll($plain));
showAll($odd = $load('names'));
show([$load('none'), $load('piped'), $load('zip64'), $load('false_end')]);

echo "no axis, Fortran order and big-endian\n";
showAll($load('layouts', names: ['big', 'fortran', 'arr_0']));
show($load('layouts', names: ['double', 'complex', 'wide_complex']));
showAll($load('compressed', DType::float32, names: ['int16', 'float16']));

echo "arrays that cannot be loaded can be left out\n";
refuseAll(file_get_contents(NAMED_FIXTURES . '/mixed.npz'));
show([$load('mixed', names: ['matrix']), $load('mixed', names: []), $load('names', names: [7, '7'])]);

echo "as other programs pack it\n";
$npy = savedBytes(arrayOf([5]));
showAll(DeviceArray::loadAll(streamOf(zipOf(
    ['name' => 'data/', 'bytes' => ''],
    ['name' => 'data/a.npy', 'bytes' => $npy, 'method' => 8],
    ['name' => '__MACOSX/data/._a.npy', 'bytes' => 'attributes'],
    ['name' => "gr\x94\xe1e in DOS", 'bytes' => $npy],
    ['name' => "bell\7.npy", 'bytes' => $npy],
))));

echo "there and back\n";
unset($odd["tab\t"]);
$lazy = ['view' => $plain['matrix']->transpose(), 'sum' => $plain['matrix'] + 1] + $load('layouts');
foreach ([$plain, $odd, $lazy, []] as $arrays) {
    $back = fn (bool $compress) => contentsOfAll(DeviceArray::loadAll(streamOf(savedAll($arrays, 'npz', $compress))));
    show([$back(false) === contentsOfAll($arrays), $back(true) === contentsOfAll($arrays)]);
}
$zeros = [DeviceArray::zeros(100_000, DType::uint8)];
show([strlen(savedAll($zeros, 'npz')) > 100_000, strlen(savedAll($zeros, 'npz', true)) < 1000]);
?>
--EXPECT--
"bool": bool [3] [true,false,true]
"int8": int8 [3] [-128,1,127]
"int16": int16 [3] [-32768,1,32767]
"int32": int32 [3] [-2147483648,1,2147483647]
"int64": int64 [3] [-9223372036854775808,1,9223372036854775807]
"uint8": uint8 [3] [0,1,255]
"uint16": uint16 [3] [0,1,65535]
"uint32": uint32 [3] [0,1,4294967295]
"uint64": uint64 [3] [0,1,-1]
"float16": float16 [3] [-1.5,6.103515625e-5,65504.0]
"float32": float32 [3] [-1.5,6.103515625e-5,65504.0]
"empty": int32 [2,0,3] [[],[]]
"matrix": int64 [2,3] [[0,1,2],[3,4,5]]
true
"": int8 [1] [0]
7: int8 [1] [1]
"a b": int8 [1] [2]
"dense/kernel:0": int8 [1] [3]
"../up": int8 [1] [4]
"x.npy": int8 [1] [5]
"quote\"\\": int8 [1] [6]
"größe 重み 🙂": int8 [1] [7]
"tab\t": int8 [1] [8]
[[],{"matrix":[[0,1,2],[3,4,5]]},{"matrix":[[0,1,2],[3,4,5]],"again":[[0,1,2],[3,4,5]]},{"end":[101010256,0,0,0,0,0]}]
no axis, Fortran order and big-endian
"fortran": int64 [2,3] [[0,1,2],[3,4,5]]
"big": float32 [2,3] [[0.0,1.0,2.0],[3.0,4.0,5.0]]
"arr_0": int16 [1] [7]
{"double":[0.5],"complex":[[1.0,2.0]],"wide_complex":[[0.5,-1.0]]}
"int16": float32 [3] [-32768.0,1.0,32767.0]
"float16": float32 [3] [-1.5,6.103515625e-5,65504.0]
arrays that cannot be loaded can be left out
Argument #1 ($file) at "labels" must hold bools, ints, or real or complex floats of up to 64 bits, but holds strings
[{"matrix":[[0,1,2],[3,4,5]]},[],{"7":[1]}]
as other programs pack it
"data/a": int64 [1] [5]
"größe in DOS": int64 [1] [5]
"bell\u0007": int64 [1] [5]
there and back
[true,true]
[true,true]
[true,true]
[true,true]
[true,true]
