--TEST--
In sort(), argsort() and topK(), NaN comes last and ties go to the lower index
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

$print = fn (DeviceArray $array) => showNumbers($array->toArray());
$a = floatsOf([2, NAN, 0.0, -INF, -0.0, 2, 0.5]);
$print($a->sort());
$print($a->argsort());
$print($a->sort(descending: true));
$print($a->argsort(descending: true));
array_map($print, [...$a->topK(3), ...$a->topK(2, largest: false)]);
$print($a->topK(7)[1]);
$print($a);

echo "each row by itself\n";
$rows = floatsOf([[3, 1, 2], [7, 9, 8]]);
showArray($rows->sort());
showArray($rows->takeAlong($rows->argsort(descending: true)));
array_map(showArray(...), [...$rows->topK(1), ...$rows->topK(0)]);

echo "ranks\n";
$sorted = floatsOf([10, 20, 20, 40]);
show([$sorted->searchSorted(20), $sorted->searchSorted([[5, 20.5], [40, 41]])]);
show([floatsOf([40, 10, 30, 20])->median(), $sorted->quantile(0.75), $sorted->quantile([0, 0.5, 1])]);
showNumbers([$a->median(), floatsOf([])->median(), floatsOf([1, INF, INF])->quantile(0.75)]);
?>
--EXPECT--
-INF 0 -0 0.5 2 2 NAN
3 2 4 6 0 5 1
2 2 0.5 0 -0 -INF NAN
0 5 6 2 4 3 1
2 2 0.5
0 5 6
-INF 0
3 2
0 5 6 2 4 3 1
2 NAN 0 -INF -0 2 0.5
each row by itself
float32 [2,3] [[1.0,2.0,3.0],[7.0,8.0,9.0]]
float32 [2,3] [[3.0,2.0,1.0],[9.0,8.0,7.0]]
float32 [2,1] [[3.0],[9.0]]
int64 [2,1] [[0],[1]]
float32 [2,0] [[],[]]
int64 [2,0] [[],[]]
ranks
[1,[[0,3],[3,4]]]
[25.0,25.0,[10.0,20.0,40.0]]
NAN NAN INF
