--TEST--
What only moves elements is a view or fuses, and long windows take a few passes
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$x = DeviceArray::ones([600, 400], DType::float32)->evaluate();
$kernels = fn (DeviceArray $array) => preg_match_all('/^kernel \d/m', $array->explain());
$before = allocationsSoFar();
$moved = [
    'squeeze' => $x[':1']->squeeze(), 'expandDims' => $x->expandDims(1), 'moveAxis' => $x->moveAxis(0, 1),
    'flip' => $x->flip(), 'diagonal' => $x->diagonal(), 'broadcastTo' => $x->broadcastTo([9, 600, 400]),
    'windows' => $x->windows([3, 3]), 'roll' => $x->roll([1, 2], [0, 1]), 'repeat' => $x->repeat(3, 1),
    'tile' => $x->tile([2, 3]), 'pad' => $x->pad(2), 'reflect' => $x->pad(2, 'reflect'), 'tril' => $x->tril(),
    'triu' => $x->triu(1), 'view' => ($x + 1)->view(DType::int32), 'bytes' => $x->view(DType::uint8),
    'eye' => DeviceArray::eye(500), 'meshgrid' => DeviceArray::meshgrid($x[0], $x[1])[1], 'diff' => $x->diff(2),
    'nanToNum' => $x->nanToNum(), 'isClose' => $x->isClose(1),
];
show(array_keys(array_filter($moved, fn ($array) => $kernels(($array * 2)->sum(keepDims: true)) !== 1)));
show([$kernels($x->mean(0, skipNan: true)), $kernels($x->max(1, skipNan: true)), $kernels($x->trace(0, 0, 1) + $x)]);
var_dump(allocationsSoFar() - $before <= 1);

// Far more elements than any device holds.
show([$x->tile([1000, 1000])['-2:, -1']->sum(), DeviceArray::eye(1000000)[999999]['-2:']]);

// Each pass reads at most two dozen elements for a window, whatever its length.
$columns = DeviceArray::ones([150000, 2], DType::float32)->evaluate();
foreach ([20, 1000, 100003] as $length) {
    $sums = $columns->windows([$length, 1])->sum([2, 3]);
    preg_match_all('/ over \[([\d, ]+)\]/', $sums->explain(), $shapes);
    $reads = array_sum(array_map(fn ($shape) => array_product(explode(', ', $shape)), $shapes[1]));
    echo $reads > 0 && $reads <= 100 * $columns->size() ? 'few reads' : $reads, ', ', $sums[-1][1], "\n";
}
?>
--EXPECT--
[]
[1,1,1]
bool(true)
[2.0,[0.0,1.0]]
few reads, 20
few reads, 1000
few reads, 100003
