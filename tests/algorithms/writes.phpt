--TEST--
An algorithm reads its operands as they are when it is called, and its result shares no memory
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

// One element is in order as it is, which invites a short cut.
foreach ([[4.0], [3.0, 1.0, 2.0]] as $elements) {
    $a = floatsOf($elements);
    $results = [$a->sort(), $a->cumsum(), $a->topK(1)[0], $a->filter($a->gt(0)), $a->unique()[0]];
    show($a);
    $a[':'] = 9;
    show($results);
    foreach ($results as $result) {
        $result[':'] = 0;
    }
    show($a);
}
?>
--EXPECT--
[4.0]
[[4.0],[4.0],[4.0],[4.0],[4.0]]
[9.0]
[3.0,1.0,2.0]
[[1.0,2.0,3.0],[3.0,4.0,6.0],[3.0],[3.0,1.0,2.0],[1.0,2.0,3.0]]
[9.0,9.0,9.0]
