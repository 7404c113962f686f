--TEST--
Among many persistent keys, an array is copied only while another key has its memory
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

$kept = fn (string $key, ?DeviceArray $array = null) => DeviceArray::persistent($key, fn () => $array);
foreach (range(0, 2999) as $user) {
    $kept("user $user", arrayOf([$user]));
}
$shared = $kept('user 1234');
$kept('twin', $shared)[0] = -1;
show([$shared, $kept('twin')]);

DeviceArray::forget('user 1234');
$kept('heir', $shared)[0] = -2;
show([$shared, $kept('heir'), $kept('user 2999')]);
show(count(array_filter(range(0, 2999), fn (int $user) => DeviceArray::forget("user $user"))));
?>
--EXPECT--
[[1234],[-1]]
[[-2],[-2],[2999]]
2999
