--TEST--
Two lists of a LinAlg method are matched by key along the axes that it pairs, and along no others
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';

skipWithoutLapack();
?>
--FILE--
<?php

use Rindow\OpenCL\LinAlg;

require __DIR__ . '/../support/linalg.php';

$a = ['p' => ['x' => 1, 'y' => 0], 'q' => ['y' => 2, 'x' => 0]];
show(LinAlg::solve($a, ['q' => 8, 'p' => 3]));
show(LinAlg::lstsq($a, ['q' => ['y' => 8, 'x' => 2], 'p' => ['x' => 5, 'y' => 3]])->round(3));
show(LinAlg::solve(['m' => [[1]], 'n' => [[2]]], ['n' => [[8]], 'm' => [[3]]]));
show(LinAlg::solve($a, [8, 3]));
fails(fn () => LinAlg::solve($a, ['x' => 8, 'y' => 3]));

[$x, $y] = [['x' => 1, 'y' => 0, 'z' => 0], ['y' => 1, 'x' => 0, 'z' => 0]];
show(LinAlg::cross($x, $y));
show(LinAlg::cross(['m' => $x, 'n' => $y], ['n' => $x, 'm' => $y]));
$columns = fn (array ...$rows) => array_map(fn (array $row) => array_combine(['m', 'n'], $row), $rows);
show(LinAlg::cross($columns([1, 0], [0, 1], [0, 0]), array_map('array_reverse', $columns([0, 1], [1, 0], [0, 0])), 0));
show(LinAlg::tensordot($a, ['y' => 10, 'x' => 1], 1));
show(LinAlg::tensordot($a, ['q' => 10, 'p' => 1], [0, 0]));
show(LinAlg::outer(['x' => 1, 'y' => 2], ['y' => 3, 'x' => 4]));
?>
--EXPECT--
[3.0,4.0]
[[3.0,5.0],[4.0,1.0]]
[[[3.0]],[[4.0]]]
[8.0,1.5]
InvalidArgumentException: Rindow\OpenCL\LinAlg::solve(): Argument #2 ($b) must have the same keys along axis 0 as the list before it; array_values() pairs elements by position
[0,0,1]
[[0,0,1],[0,0,-1]]
[[0,0],[0,0],[1,-1]]
[1,20]
[1,20]
[[3,4],[6,8]]
