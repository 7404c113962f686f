--TEST--
Every work-item function answers in X, Y and Z, for grids of one to three dimensions
--FILE--
<?php

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$kernel = sharedProgram($context, 'arguments')->kernel('work_item');

function expectedAnswers(array $global, array $local, array $offset): array
{
    $dimensions = count($global);
    [$global, $local, $offset] = [$global + [1, 1, 1], $local + [1, 1, 1], $offset + [0, 0, 0]];
    $answers = [];
    for ($item = 0; $item < array_product($global); $item++) {
        $row = intdiv($item, $global[0]);
        $position = [$item % $global[0], $row % $global[1], intdiv($row, $global[1])];
        foreach ($position as $d => $at) {
            array_push($answers, $dimensions, $global[$d], $offset[$d] + $at, $offset[$d], $local[$d]);
            array_push($answers, $at % $local[$d], intdiv($global[$d], $local[$d]), intdiv($at, $local[$d]));
        }
    }
    return $answers;
}

$grids = [
    [12, 4, 5],
    [[12], [4], [0]],
    [[8, 9], [4, 3], [100, 200]],
    [[8, 9, 10], [4, 3, 2], [1, 0, 7]],
];
foreach ($grids as [$global, $local, $offset]) {
    $expected = expectedAnswers((array) $global, (array) $local, (array) $offset);
    $out = zeros($context, count($expected));
    $kernel->run($queue, $global, [$out], $local, $offset);
    show([array_product((array) $global), $out->toArray($queue) === $expected]);
}

echo "the driver's own group size\n";
$out = zeros($context, 6 * 4 * 24);
$kernel->run($queue, [6, 4], [$out]);
$answers = $out->toArray($queue);
show($answers === expectedAnswers([6, 4], [$answers[4], $answers[12]], []));
?>
--EXPECT--
[12,true]
[12,true]
[72,true]
[720,true]
the driver's own group size
true
