--TEST--
A kernel's exception gets its numbers, strings and code, past a barrier and in float32 too
--FILE--
<?php

use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, DType, Grid, Group};

require __DIR__ . '/../support/closures.php';

$queue = CommandQueue::shared();
$values = Buffer::fromArray($queue->getContext(), [0.5, 1.5, -2.25, 3], DType::float32);
$text = str_repeat('abcdefgh', 8);
$check = function (array &$values) use ($text): void {
    $i = Grid::index();
    if ($values[$i] < 0) {
        $more = json_encode(2 * $values[$i]) . ' ' . print_r([$i], true) . ' ' . substr($text, $i);
        throw new DomainException("Item $i has $values[$i], $more", 10 * $i);
    }
    $values[$i] = Group::sum($values[$i]);
};
(new ClosureKernel($check))->run($queue, 4, [$values], local: 4);
$thrown = thrownBy(fn () => $queue->finish());
echo $thrown::class, ' ', $thrown->getCode(), ' ', $thrown->getMessage(), "\n";

$talkative = function (array $values) use ($text): void {
    $part = fn (int $at) => substr($text, (int) $values[$at]);
    throw new DomainException($part(0) . $part(1) . $part(2) . $part(3) . $values[0]);
};
echo thrownBy(fn () => (new ClosureKernel($talkative))->getSource([$values]))->getMessage(), "\n";
?>
--EXPECT--
DomainException 20 Item 2 has -2.25, -4.5 [...] cdefghabcdefghabcdefghabcdefghabcdefghabcdefghabcdefghab...
An exception in a kernel can have 32 numbers in it that differ between items, and a string counts as 8; leave the others out
