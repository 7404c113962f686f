--TEST--
Long loops compile a handful of kernels, shared parts are computed once, and chains are freed
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$builds = buildsOf(<<<'PHP'
    [$x, $y] = [arrayOf([1, 2]), arrayOf([5, -7])];
    for ($left = onSimulator() ? 1001 : 100001; $left > 0; $left--) {
        $x = $x * -1 + $y;
    }
    show($x);
    PHP);
show($builds <= 4);

echo "2^60 paths through 60 steps\n";
$x = arrayOf([1, -2]);
for ($step = 0; $step < 60; $step++) {
    $x = $x + $x;
}
show($x->toArray() === [1 << 60, -2 << 60]);

echo "the same where each path has a view of its own\n";
$x = arrayOf($expected = range(1, 26));
while (count($expected) > 2) {
    $x = $x['1:'] + $x[':-1'];
    $expected = array_map(fn ($a, $b) => $a + $b, array_slice($expected, 1), array_slice($expected, 0, -1));
}
show($x->toArray() === $expected);

echo "more operands than a kernel may have parameters\n";
$total = arrayOf([0, 0]);
for ($step = 1; $step <= 600; $step++) {
    $total += arrayOf([$step, 1]);
}
show($total);

echo "a chain is freed on a small stack, from either end\n";
ini_set('fiber.stack_size', '256K');
foreach (['array_pop', 'array_shift'] as $drop) {
    $chain = [arrayOf([1, 2])];
    for ($step = 0; $step < (onSimulator() ? 200 : 10000); $step++) {
        $chain[] = end($chain) * -1 + 1;
    }
    show(end($chain));
    $fiber = new Fiber(function () use (&$chain, $drop): void {
        while ($chain) {
            $drop($chain);
        }
    });
    $fiber->start();
}
echo "done\n";
?>
--EXPECT--
[4,-9] (exit 0)
true
2^60 paths through 60 steps
true
the same where each path has a view of its own
true
more operands than a kernel may have parameters
[180300,600]
a chain is freed on a small stack, from either end
[1,2]
[1,2]
done
