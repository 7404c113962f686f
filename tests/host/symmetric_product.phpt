--TEST--
A matrix times its own transpose is right on the host, and so are products that only look like one
--INI--
rindow_opencl.host_limit=1M
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$products = [
    'by rows' => fn ($a) => $a->matmul($a->transpose()),
    'by columns' => fn ($a) => $a->transpose()->matmul($a),
    'of a part' => fn ($a) => $a['3:70, 5:']->matmul($a['3:70, 5:']->transpose()),
    'with fewer rows' => fn ($a) => $a->matmul($a[':60']->transpose()),
    'with later rows' => fn ($a) => $a[':60']->matmul($a['20:']->transpose()),
    'with every other row' => fn ($a) => $a[':40']->matmul($a['::2']->transpose()),
    'not transposed' => fn ($a) => $a[':, :80']->matmul($a[':, :80']),
];
$ints = DeviceArray::randomInt([80, 97], -9, 9, seed: 1, dtype: DType::int32)->evaluate();
$floats = [$ints->astype(DType::float32)->evaluate(), ($ints * 1.0)->evaluate()];
foreach ($products as $name => $product) {
    echo $name, ' ', json_encode(array_map(fn ($a) => $product($a)->equals($product($ints)), $floats)), "\n";
}
?>
--EXPECT--
by rows [true,true]
by columns [true,true]
of a part [true,true]
with fewer rows [true,true]
with later rows [true,true]
with every other row [true,true]
not transposed [true,true]
