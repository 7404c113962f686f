--TEST--
New numbers, lengths, seeds and closure objects compile nothing, and an expression is one kernel
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

show(buildsOf(<<<'PHP'
    $right = 0;
    for ($n = 2; $n < 32; $n++) {
        $right += (int) (((arrayOf([1, 2]) + $n) * -$n)->toArray() === [(1 + $n) * -$n, (2 + $n) * -$n]);
    }
    echo "$right numbers";
    PHP));

show(buildsOf(<<<'PHP'
    $right = 0;
    for ($n = 2; $n < 32; $n++) {
        $right += (int) (arrayOf([1, 2])->map(fn (int $x) => $x + $n)->toArray() === [1 + $n, 2 + $n]);
    }
    echo "$right captures";
    PHP));

show(buildsOf(<<<'PHP'
    $draw = fn (int $seed) => DeviceArray::randomInt(4, $seed, 1 << 40, $seed)->readString();
    echo count(array_unique(array_map($draw, range(0, 29)))), ' seeds';
    PHP));

$builds = buildsOf(<<<'PHP'
    $right = 0;
    $all = arrayOf(range(1, 1100));
    foreach ($lengths = range(1, 1000, onSimulator() ? 111 : 1) as $length) {
        $start = $length % 100;
        $right += (int) (($all[$start . ':' . ($start + $length)] + 1)[-1] === $start + $length + 1);
    }
    echo 'lengths and offsets: ', count($lengths) - $right, ' wrong';
    PHP);
show($builds >= 1 && $builds <= 3);

$builds = buildsOf(<<<'PHP'
    $right = 0;
    for ($length = 1; $length <= 1000; $length += 111) {
        $right += (int) (arrayOf(range(1, $length))->sum() === $length * ($length + 1) / 2);
    }
    echo "$right sums";
    PHP);
show($builds >= 1 && $builds <= 3);
?>
--EXPECT--
30 numbers (exit 0)
1
30 captures (exit 0)
1
30 seeds (exit 0)
1
lengths and offsets: 0 wrong (exit 0)
true
10 sums (exit 0)
true
