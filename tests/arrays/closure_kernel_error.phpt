--TEST--
An array that a failed ClosureKernel could write throws until it is wholly overwritten
--FILE--
<?php

use Rindow\OpenCL\ClosureKernel;

require __DIR__ . '/../support/arrays.php';

$copy = new ClosureKernel(function (array $from, int $column, array &$to): void {
    $to[0][$column] = $from[0][0];
});
[$source, $target, $other] = [arrayOf([[7, 8]]), arrayOf([[1, 2], [3, 4]]), arrayOf([[0, 0]])];

echo "a column past the end is refused, though it lies in the next row\n";
$earlier = $target + 1;
failsAt(fn () => runAndFinish($copy, 1, [$source, 2, $target]));
failsAt(fn () => $target->toArray());
$throws = fn (callable $read) => thrownBy($read) instanceof OutOfRangeException;
show(array_map($throws, [fn () => $target[1][1], fn () => ($target + 1)->toArray(), $target->buffer(...)]));

echo "what it only read, and what came before, are sound\n";
show([$source, $earlier]);

echo "it spreads to what another kernel computes from it\n";
thrownBy(fn () => runAndFinish($copy, 1, [$target, 0, $other]));
show($throws(fn () => $other->toArray()));
$toBuffer = new ClosureKernel(fn (array $from, array &$out) => $out[0] = $from[0][0]);
show($throws(fn () => runAndFinish($toBuffer, 1, [$target, zeroed(1)])));

echo "overwriting\n";
$target[0] = 0;
show($throws(fn () => $target->toArray()));
$target['...'] = 5;
show([$target, $throws(fn () => $other->toArray())]);

echo "a sound launch before a failed one stays sound\n";
[$first, $second] = [arrayOf([[0, 0]]), arrayOf([[0, 0]])];
$copy->run(queue(), 1, [$source, 1, $first]);
show([$throws(fn () => runAndFinish($copy, 1, [$source, -1, $second])), $first]);
?>
--EXPECT--
a column past the end is refused, though it lies in the next row
OutOfRangeException: Index 2 is outside $to[], whose length is 2, in work-item 0
    at $to[0][$column] = $from[0][0];
OutOfRangeException: Index 2 is outside $to[], whose length is 2, in work-item 0
    at $to[0][$column] = $from[0][0];
[true,true,true]
what it only read, and what came before, are sound
[[[7,8]],[[2,3],[4,5]]]
it spreads to what another kernel computes from it
true
true
overwriting
true
[[[5,5],[5,5]],true]
a sound launch before a failed one stays sound
[true,[[0,7]]]
