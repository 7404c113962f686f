--TEST--
Methods that move or add elements treat complex numbers part by part, and those that need an order refuse them
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

[$real, $imag] = [floatsOf([[3, 1, 2], [5, 6, 4], [9, 7, 8]]), floatsOf([[2, 0, 4], [1, 8, 3], [6, 6, 5]])];
$z = DeviceArray::complex($real, $imag);
$keys = arrayOf([4, 2, 4]);
$written = function (DeviceArray $a, string $method): DeviceArray {
    $copy = $a->copy();
    $copy->$method([[0, 0, 2], [1, 1, 0]], $a[1]);
    return $copy;
};
$linear = [
    'views' => fn ($a) => $a->expandDims(0)->flip()->moveAxis(0, 2)->squeeze()->diagonal()->broadcastTo([2, 3]),
    'moves' => fn ($a) => $a->roll(1)->repeat([1, 2, 0], 1)->tile(2)->pad(1)->pad(1, 'reflect')->tril(2)->triu(-2),
    'meshgrid' => fn ($a) => DeviceArray::meshgrid($a[0], $a[1])[1],
    'windows' => fn ($a) => $a->flatten()->tile(9)->windows(32)->mean(1),
    'pick' => fn ($a) => $a->pick([0, 2], [1, 1]),
    'put' => fn ($a) => $written($a, 'put'),
    'addAt' => fn ($a) => $written($a, 'addAt'),
    'sums' => fn ($a) => $a->broadcastTo([2, 3, 3])->sum([0, 2])->cumsum()->diff(),
    'trace' => fn ($a) => $a->expandDims(2)->trace(),
    'groupBy' => fn ($a) => $a->groupBy($keys, 'mean')[1] + $a[0]->groupBy($keys, 'sum')[1][':, None'],
];
$agrees = fn ($function) => $function($z)->equals(DeviceArray::complex($function($real), $function($imag)));
show(array_keys(array_filter($linear, fn ($function) => !$agrees($function))));

// A gap in either part is a gap.
$gaps = DeviceArray::complex(floatsOf([1, NAN, 3, 9]), floatsOf([2, 5, 6, NAN]));
show([$gaps->sum(skipNan: true), $gaps->prod(skipNan: true), $gaps->mean(skipNan: true), $gaps->var(skipNan: true)]);
show([$gaps->nanToNum(), $gaps->cumprod(skipNan: true), $gaps->isClose($gaps + 1e-6), $gaps->isInf()]);
$pairs = $real[':, :2']->copy()->view(DType::complex64);
show([$z[0]->view(DType::float32), $pairs, DeviceArray::eye(1, dtype: DType::complex64)]);
show($z->groupBy($keys, 'var')[1]);

$ordered = [
    fn () => $z->sort(axis: 0), fn () => $z->median(0), fn () => $z->max(skipNan: true), fn () => $z->isIn([1]),
    fn () => $real->isIn($z), fn () => $z->unique(true), fn () => $z->groupBy($keys, 'min'), fn () => $z->trunc(),
    fn () => $z->groupBy($keys, 'median'), fn () => $real->groupBy([$z, $z], 'sum'), fn () => $z->hypot(1),
    fn () => $z->argmin(skipNan: true), fn () => $z->signBit(), fn () => $z->nextAfter(1), fn () => $z->logAddExp(1),
];
$isRefused = fn ($call) => str_contains((string) thrownBy($call)?->getMessage(), 'must hold real numbers');
show(array_keys(array_filter($ordered, fn ($call) => !$isRefused($call))));
?>
--EXPECT--
[]
[[4.0,8.0],[-9.0,12.0],[2.0,4.0],5.0]
[[[1.0,2.0],[0.0,5.0],[3.0,6.0],[9.0,0.0]],[[1.0,2.0],[1.0,2.0],[-9.0,12.0],[-9.0,12.0]],[true,false,true,false],[false,false,false,false]]
[[3.0,2.0,1.0,0.0,2.0,4.0],[[[3.0,1.0]],[[5.0,6.0]],[[9.0,7.0]]],[[[1.0,0.0]]]]
[[0.0,0.0,0.0],[13.0,18.0,9.25]]
[]
