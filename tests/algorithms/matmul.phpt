--TEST--
matmul() takes vectors, matrices and batches
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$matrix = floatsOf([[1, 2, 3], [4, 5, 6]]);
show($matrix[0]->matmul($matrix[1]));
showArray($matrix->matmul([1, 0, -1]));
showArray(floatsOf([1, -1])->matmul($matrix));
showArray($matrix->matmul($matrix->transpose()));
showArray(floatsOf([[[0, 1], [1, 0]], [[2, 0], [0, 2]]])->matmul($matrix));
showArray($matrix[':, :0']->matmul($matrix[':0']));
?>
--EXPECT--
32.0
float32 [2] [-2.0,-2.0]
float32 [3] [-3.0,-3.0,-3.0]
float32 [2,2] [[14.0,32.0],[32.0,77.0]]
float32 [2,2,3] [[[4.0,5.0,6.0],[1.0,2.0,3.0]],[[2.0,4.0,6.0],[8.0,10.0,12.0]]]
float32 [2,3] [[0.0,0.0,0.0],[0.0,0.0,0.0]]
