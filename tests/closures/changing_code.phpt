--TEST--
A kernel is known by its code and its helpers' code, never by an address
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\ClosureKernel;

require __DIR__ . '/../support/closures.php';

echo "closures that are made and freed\n";
foreach (['+ 1', '+ 2', '- 2', '+ 1', '+ 2', '- 2'] as $operation) {
    echo resultsOf(eval("return fn (int \$n, array &\$out) => \$out[0] = \$n $operation;"), 1, [10])[0], ' ';
}

echo "\na helper that changes while its caller does not\n";
$caller = new ClosureKernel(fn (Closure $helper, array &$out) => $out[0] = $helper($out[0] + 10));
foreach (['$n * 2', '[5, 6][$n - 10]', '[7, 6][$n - 10]', '$n * 2'] as $body) {
    echo resultsOf($caller, 1, [eval("return fn (int \$n) => $body;")])[0], ' ';
}

echo "\nthe same code on another line\n";
foreach ([0, 3] as $blankLines) {
    $closure = eval(str_repeat("\n", $blankLines) . 'return fn (array &$out) => $out[0] = 1 % $out[0];');
    echo thrownBy(fn () => resultsOf($closure, 1))->getLine(), ' ';
}

echo "\nmany of them\n";
$out = zeroed(1);
$wrong = 0;
for ($number = 70000; $number < 73000; $number++) {
    $kernel = new ClosureKernel(eval("return fn (array &\$out) => \$out[0] = $number;"));
    $wrong += (int) !str_contains($kernel->getSource([$out]), (string) $number);
}
show($wrong);
?>
--EXPECT--
closures that are made and freed
11 12 8 11 12 8 
a helper that changes while its caller does not
20 5 7 20 
the same code on another line
1 4 
many of them
0
