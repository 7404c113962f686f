--TEST--
HostBuffer iterates with keys, nested, and after its last reference is gone
--FILE--
<?php

require __DIR__ . '/../support/classic.php';

$buffer = ints(1, 2, 3);
show([iterator_to_array($buffer), [...$buffer]]);

foreach ($buffer as $i => $outer) {
    foreach ($buffer as $j => $inner) {
        echo "$i$j:", $outer * $inner, ' ';
    }
    echo "|\n";
}

echo "changes ahead are seen\n";
foreach ($buffer as $i => $value) {
    $buffer[2] = 30;
    echo $value, "\n";
}

$iterator = $buffer->getIterator();
unset($buffer);
show([iterator_to_array($iterator), iterator_to_array($iterator), $iterator->valid()]);

fails(function () {
    $buffer = ints(1);
    foreach ($buffer as &$value) {
        $value = 2;
    }
});
?>
--EXPECTF--
[[1,2,3],[1,2,3]]
00:1 01:2 02:3 |
10:2 11:4 12:6 |
20:3 21:6 22:9 |
changes ahead are seen
1
2
30
[[1,2,30],[1,2,30],false]
%s: %s
