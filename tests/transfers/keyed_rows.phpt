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
    'int keys' => [[2024 => 1, 2025 => 2], [2025 => 4, 2024 => 3]],
    'indexes after a list' => [[1, 2], [1 => 4, 0 => 3]],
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
show(HostBuffer::fromArray([[1, 2], ['x' => 3, 'y' => 4], ['y' => 6, 'x' => 5]], DType::int32)->toArray());
fails(fn () => HostBuffer::fromArray([['x' => 1, 'y' => 2], ['y' => 4, 'z' => 3]], DType::int32));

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
int keys: [[1,2,3,4],[1,2,3,4],[1,2,3,4]]
indexes after a list: [[1,2,3,4],[1,2,3,4],[1,2,3,4]]
[1,2,3,4,5,6]
InvalidArgumentException: Rindow\OpenCL\HostBuffer::fromArray(): Argument #1 ($values) must have rows with the same keys, but [1] has other keys than an earlier row, and "y" in another place
[1,2,3,4]
[5,6,7,8]
[[1.0,2.0],[3.0,4.0]]
