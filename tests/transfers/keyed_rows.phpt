--TEST--
Rows and vectors whose keys come in another order are matched by key
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, HostBuffer, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$cases = [
    'another order' => [['x' => 1, 'y' => 2], ['y' => 4, 'x' => 3]],
    'nested' => [[['a' => 1, 'b' => 2]], [['b' => 4, 'a' => 3]]],
    'rows of rows' => [['p' => [1], 'q' => [2]], ['q' => [4], 'p' => [3]]],
    'other keys' => [['x' => 1, 'y' => 2], ['u' => 3, 'v' => 4]],
    'a list after keys' => [['x' => 1, 'y' => 2], [3, 4]],
];
foreach ($cases as $case => $rows) {
    $written = zeros($context, 4);
    $written->writeArray($queue, $rows);
    echo "$case: ";
    show([
        HostBuffer::fromArray($rows, DType::int32)->toArray(),
        Buffer::fromArray($context, $rows, DType::int32)->toArray($queue),
        $written->toArray($queue),
    ]);
}

$kernel = Program::fromSource($context, 'kernel void k(global int4* out, int4 v) { *out = v; }')->kernel('k');
$out = zeros($context, 4);
foreach ([['w' => 4, 'z' => 3, 'y' => 2, 'x' => 1], [3 => 8, 0 => 5, 2 => 7, 1 => 6]] as $vector) {
    $kernel->run($queue, 1, [$out, $vector]);
    show($out->toArray($queue));
}
show(HostBuffer::fromArray([['real' => 1, 'imag' => 2], ['imag' => 4, 'real' => 3]], DType::complex64)->toArray());
?>
--EXPECT--
another order: [[1,2,3,4],[1,2,3,4],[1,2,3,4]]
nested: [[1,2,3,4],[1,2,3,4],[1,2,3,4]]
rows of rows: [[1,2,3,4],[1,2,3,4],[1,2,3,4]]
other keys: [[1,2,3,4],[1,2,3,4],[1,2,3,4]]
a list after keys: [[1,2,3,4],[1,2,3,4],[1,2,3,4]]
[1,2,3,4]
[5,6,7,8]
[[1.0,2.0],[3.0,4.0]]
