--TEST--
unique(), groupBy(), bincount() and histogram() count and add by key
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$shops = arrayOf([3, 0, 3, 5, 0, 3]);
$sales = floatsOf([1.5, 2, 4, 8, 1, 0.5]);
show($shops->unique());
foreach (['sum', 'mean', 'min', 'max', 'count'] as $reduction) {
    echo "$reduction ";
    show($sales->groupBy($shops, $reduction));
}
show($sales->groupBy(arrayOf([PHP_INT_MAX, -7, PHP_INT_MAX, PHP_INT_MIN, -7, -7]), 'sum'));
show([$shops->bincount(), $shops->bincount(length: 7), $shops->bincount($sales)]);

echo "the last bin has both its edges\n";
show($sales->histogram(3));
show($sales->histogram(2, [1, 4]));
show($sales['0:0']->histogram(100)[1][5] === floatsOf([0.05])[0]);

echo "all NaN are one key\n";
[$values, $counts] = floatsOf([NAN, 1, -NAN, 1, NAN])->unique();
showNumbers([...$values, ...$counts]);
?>
--EXPECT--
[[0,3,5],[2,3,1]]
sum [[0,3,5],[3.0,6.0,8.0]]
mean [[0,3,5],[1.5,2.0,8.0]]
min [[0,3,5],[1.0,0.5,8.0]]
max [[0,3,5],[2.0,4.0,8.0]]
count [[0,3,5],[2,3,1]]
[[-9223372036854775808,-7,9223372036854775807],[8.0,3.5,5.5]]
[[2,0,0,3,0,1],[2,0,0,3,0,1,0],[3.0,0.0,0.0,6.0,0.0,8.0]]
the last bin has both its edges
[[4,1,1],[0.5,3.0,5.5,8.0]]
[[3,1],[1.0,2.5,4.0]]
true
all NaN are one key
1 NAN 2 3
