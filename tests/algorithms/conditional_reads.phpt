--TEST--
Transposed views that are read only under a condition give the host's results
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$random = fn (int ...$shape) => withHostLimit(
    '1G',
    fn () => DeviceArray::uniform($shape, seed: $shape[1], dtype: DType::float32)->evaluate()
);
// Finding their rows takes a division, which PoCL 3.1 miscompiles under a condition.
$x = $random(9, 2, 37)->transpose([1, 0, 2]);
$y = $random(2, 12, 37)[':, 2:-1'];
$z = $random(9, 37, 2)->transpose([2, 0, 1]);
$u = $random(2, 9, 37);
$choices = [
    fn () => DeviceArray::where($u->gt(0.5), DeviceArray::where($y->gt(0.5), $x, $y) / ($z + 3), $u),
    fn () => DeviceArray::where($u->gt(0.5), DeviceArray::where($y->gt(0.5), $x, $y) * ($z + 3), $u)->max(2),
    fn () => $u->map(fn ($u, $x, $y, $z) => $u > 0.5 ? fdiv($y > 0.5 ? $x : $y, $z + 3.0) : $u, $x, $y, $z),
];
foreach ($choices as $choice) {
    $expected = withHostLimit('1G', fn () => $choice()->evaluate());
    show(($choice()->evaluate() - $expected)->abs()->max() < 1e-6);
}
?>
--EXPECT--
true
true
true
