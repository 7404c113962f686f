--TEST--
Complex arrays come from pairs, show their parts as views, and go where real ones do
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, DeviceArray, DType, HostBuffer, Kernel, Program};

require __DIR__ . '/../support/arrays.php';

echo "-- what stands for a number\n";
$z = arrayOf([[1, 2], 3, ['imag' => -1, 'real' => 0.5], (object) ['real' => 0, 'imag' => 4], '7'], DType::complex64);
showArray($z);
showArray(arrayOf([1, 2], DType::complex64));
showArray(arrayOf(HostBuffer::fromArray([[1, 2], [3, 4]], DType::complex64)));
showArray(DeviceArray::complex(floatsOf([[1], [2]]), [5, 6, 7]));
showArray(DeviceArray::arange(3, dtype: DType::complex64) + DeviceArray::ones(3, DType::complex64));
show([$z[0], $z->sum(), $z->matmul($z), iterator_to_array($z[':2'])]);
echo explode("\n", (string) $z)[1], "\n";
show((eval('return ' . var_export($z, true) . ';'))->equals($z->toArray()));

echo "-- beside a complex array, a pair is one number\n";
showArray($z[':3'] * [0, 1]);
showArray($z[':3'] * [1, 10, 100]);
show(($z - $z->mean())->sum(keepDims: true)->abs()[0] < 1e-5);

echo "-- writes\n";
$before = $z * 2;
$z[1] = $z[0];
$z->imag()['2:4'] = 9;
$z[$z->abs()->eq(7)] = [0, -7];
showArray($z);
showArray($before);
showArray($z[':2']->view(DType::float32));
showArray(floatsOf([1, 2, 3, 4])->view(DType::complex64));
showArray(DeviceArray::concat(array_fill(0, 20, $z[':1']))['-2:']);

echo "-- nothing overflows or vanishes on the way\n";
foreach ([2 ** 125, 2 ** -110] as $unit) {
    $w = arrayOf([[3 * $unit, 4 * $unit]], DType::complex64);
    show([round($w->abs()[0] / $unit, 5), ($w / $w->conj() * 25)->round(3)[0], ($w->sqrt() ** 2 / $w)->round(4)[0][0]]);
}
show(arrayOf([[-4, 0.0], [-4, -0.0]], DType::complex64)->sqrt()->round(4));
show(arrayOf([[89, 1.5707963]], DType::complex64)->exp()->real()->isFinite());

echo "-- kernels, other queues, and errors\n";
$queue = CommandQueue::shared();
$program = new Program($queue->getContext(), 'kernel void swap(global float2* z) { z[1] = z[1].yx; }');
$program->build();
(new Kernel($program, 'swap'))->run($queue, 1, [$z]);
showArray(DeviceArray::persistent('complex', fn () => $z[':2'])->to(otherQueue()));
showArray(DeviceArray::persistent('complex', fn () => $z));
$at = arrayOf([1, 5]);
fails(fn () => $z[$at]->imag()->toArray());
showArray(DeviceArray::where($at->lt(5), $z[$at], 0));
?>
--EXPECTF--
-- what stands for a number
complex64 [5] [[1.0,2.0],[3.0,0.0],[0.5,-1.0],[0.0,4.0],[7.0,0.0]]
complex64 [2] [[1.0,0.0],[2.0,0.0]]
complex64 [2] [[1.0,2.0],[3.0,4.0]]
complex64 [2,3] [[[1.0,5.0],[1.0,6.0],[1.0,7.0]],[[2.0,5.0],[2.0,6.0],[2.0,7.0]]]
complex64 [3] [[1.0,0.0],[2.0,0.0],[3.0,0.0]]
[[1.0,2.0],[11.5,5.0],[38.25,3.0],[[1.0,2.0],[3.0,0.0]]]
[1+2i, 3+0i, 0.5-1i, 0+4i, 7+0i]
true
-- beside a complex array, a pair is one number
complex64 [3] [[-2.0,1.0],[0.0,3.0],[1.0,0.5]]
complex64 [3] [[1.0,2.0],[30.0,0.0],[50.0,-100.0]]
true
-- writes
complex64 [5] [[1.0,2.0],[1.0,2.0],[0.5,9.0],[0.0,9.0],[0.0,-7.0]]
complex64 [5] [[2.0,4.0],[6.0,0.0],[1.0,-2.0],[0.0,8.0],[14.0,0.0]]
float32 [4] [1.0,2.0,1.0,2.0]
complex64 [2] [[1.0,2.0],[3.0,4.0]]
complex64 [2] [[1.0,2.0],[1.0,2.0]]
-- nothing overflows or vanishes on the way
[5.0,[-7.0,24.0],1.0]
[5.0,[-7.0,24.0],1.0]
[[0.0,2.0],[0.0,-2.0]]
[true]
-- kernels, other queues, and errors
complex64 [2] [[1.0,2.0],[2.0,1.0]]
complex64 [2] [[1.0,2.0],[2.0,1.0]]
OutOfRangeException: Index 5 is outside the axis, whose length is 5
complex64 [2] [[2.0,1.0],[0.0,0.0]]
