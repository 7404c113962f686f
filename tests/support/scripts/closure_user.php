<?php

// Uses much of the kernel language, with a result, an error and a refusal that no setting of PHP may change.

use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, DType};

require_once __DIR__ . '/closure_library.php';

$queue = CommandQueue::shared();
$bufferOf = fn (array $values) => Buffer::fromArray($queue->getContext(), $values, DType::int32);
$percent = 80;
$closure = (new Shop\Prices([3, 1, 4]))->kernel('php 8', fn (int $value) => intdiv($value * $percent, 100));
$kernel = new ClosureKernel($closure);
$lists = [[-7, 3, 11, 40], [0, 0], array_fill(0, 32, 0)];

// Often enough for the JIT to compile the closure before it is translated.
for ($round = 0; $round < 100; $round++) {
    $expected = $kernel->simulate(4, $lists, 2);
}
$kernel->run($queue, 4, $args = array_map($bufferOf, $lists), 2);
$actual = ['tally' => $args[1]->toArray($queue), 'out' => $args[2]->toArray($queue)];
echo $actual === $expected ? 'as in PHP' : json_encode([$actual, $expected]), "\n";

$mistakes = [
    fn () => $kernel->run($queue, 4, [$bufferOf([1, 2, 0, 4])] + $args, 2),
    fn () => (new ClosureKernel(fn (int $n) => mt_rand(0, $n)))->run($queue, 1, [1]),
];
foreach ($mistakes as $mistake) {
    try {
        $mistake();
        $queue->finish();
    } catch (Throwable $e) {
        echo $e::class, ' in ', basename($e->getFile()), " on line {$e->getLine()}\n";
    }
}
