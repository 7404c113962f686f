--TEST--
echo, var_dump() and json_encode() show shape, dtype, device and the corners
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

ob_start(fn (string $text) => str_replace(deviceName(), '<device>', $text));

echo arrayOf([[1, 2, 3], [4, 5, 6]]), "\n";
echo floatsOf([0.1, -0.0, 1e30, 3, NAN, -INF]), "\n";
echo arrayOf([0.1], DType::float16), "\n";
echo arrayOf([true, false]), "\n";
echo arrayOf(['18446744073709551615'], DType::uint64), "\n";
echo DeviceArray::zeros([2, 0], DType::int8), "\n";
echo arrayOf([[[1, 2]], [[3, 4]]]), "\n";

$long = arrayOf(range(0, 999));
echo $long, "\n", $long->reshape([100, 10]), "\n", $long->reshape([500, 2]), "\n";
print_r($long->reshape([5, 5, 5, 8]));
var_dump(arrayOf([[1, 2], [3, 4]]));
echo json_encode(['rows' => arrayOf([[1, 2], [3, 4]]), 'flags' => arrayOf([true])]), "\n";

echo "a dump of a failed array does not throw\n";
$failed = arrayOf([1, 2])->intdiv(arrayOf([1, 0]));
print_r($failed);
fails(fn () => "$failed");
fails(fn () => json_encode($failed));
fails(fn () => (array) $failed);
?>
--EXPECTF--
DeviceArray [2, 3] of int64 on <device>
[[1, 2, 3],
 [4, 5, 6]]
DeviceArray [6] of float32 on <device>
[0.1, -0, 1e+30, 3, NAN, -INF]
DeviceArray [1] of float16 on <device>
[0.09997559]
DeviceArray [2] of bool on <device>
[true, false]
DeviceArray [1] of uint64 on <device>
[18446744073709551615]
DeviceArray [2, 0] of int8 on <device>
[]
DeviceArray [2, 1, 2] of int64 on <device>
[[[1, 2]],
 [[3, 4]]]
DeviceArray [1000] of int64 on <device>
[0, 1, 2, ..., 997, 998, 999]
DeviceArray [100, 10] of int64 on <device>
[[0, 1, 2, ..., 7, 8, 9],
 [10, 11, 12, ..., 17, 18, 19],
 [20, 21, 22, ..., 27, 28, 29],
 ...,
 [970, 971, 972, ..., 977, 978, 979],
 [980, 981, 982, ..., 987, 988, 989],
 [990, 991, 992, ..., 997, 998, 999]]
DeviceArray [500, 2] of int64 on <device>
[[0, 1],
 [2, 3],
 [4, 5],
 ...,
 [994, 995],
 [996, 997],
 [998, 999]]
Rindow\OpenCL\DeviceArray Object
(
    [shape] => Array
        (
            [0] => 5
            [1] => 5
            [2] => 5
            [3] => 8
        )

    [dtype] => int64
    [device] => <device>
    [values] => [[[[0, ..., 7], ..., [32, ..., 39]], ..., [[160, ..., 167], ..., [192, ..., 199]]], ..., [[[800, ..., 807], ..., [832, ..., 839]], ..., [[960, ..., 967], ..., [992, ..., 999]]]]
)
object(Rindow\OpenCL\DeviceArray)#%d (4) {
  ["shape"]=>
  array(2) {
    [0]=>
    int(2)
    [1]=>
    int(2)
  }
  ["dtype"]=>
  string(5) "int64"
  ["device"]=>
  string(%d) "<device>"
  ["values"]=>
  string(16) "[[1, 2], [3, 4]]"
}
{"rows":[[1,2],[3,4]],"flags":[true]}
a dump of a failed array does not throw
Rindow\OpenCL\DeviceArray Object
(
    [shape] => Array
        (
            [0] => 2
        )

    [dtype] => int64
    [device] => <device>
    [error] => What computed these values has failed, so reading them throws
)
DivisionByZeroError: Division by zero
DivisionByZeroError: Division by zero
DivisionByZeroError: Division by zero
