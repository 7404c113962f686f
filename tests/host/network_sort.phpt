--TEST--
The host's sorting network gives the order of a stable sort, for any number and length of rows
--INI--
rindow_opencl.host_limit=1G
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$widest = DeviceArray::zeros(1)->dtype();
$wrong = [];
foreach ([DType::float32, $widest, DType::int16, DType::int64, DType::uint64] as $dtype) {
    foreach ([1, 2, 3, 5, 8, 9] as $rows) {
        foreach ([1, 2, 3, 7, 8, 9, 63, 65, 1024, 1025, 2048, 2049, 8193] as $length) {
            $ints = DeviceArray::randomInt([$rows, $length], -$length, $length, seed: $length);
            $x = $ints->astype($dtype)->evaluate();
            // The greatest number also fills the lanes that a row leaves.
            $x['0, :1'] = in_array($dtype, [DType::float32, $widest], true) ? INF : 32767;
            foreach ([false, true] as $descending) {
                $expected = $x->takeAlong($x->argsort(descending: $descending));
                if ($x->sort(descending: $descending)->readString() !== $expected->readString()) {
                    $wrong[] = "$rows rows of $length " . dtypeName($x);
                }
            }
        }
    }
}
show($wrong);

echo "equal elements with other bits keep their order\n";
show(floatsOf([0.0, 1.0, -0.0, 0.0, -0.0])->sort()->signBit());
show(floatsOf([NAN, 2.0, 1.0])->sort()->isNan());
?>
--EXPECT--
[]
equal elements with other bits keep their order
[false,true,false,true,false]
[false,false,true]
