--TEST--
Kernels that are too large or too deep are refused, and those just within translate, in a Fiber too
--SKIPIF--
<?php

require __DIR__ . '/../support/simulation.php';

skipIfFibersCannotThrow();
?>
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, TranslationException};

require __DIR__ . '/../support/closures.php';

function translate(string $label, string $body, array $captured = []): void
{
    $kernel = new ClosureKernel(eval("return function (int \$n, array &\$out) use (\$captured) { $body };"));
    $out = zeroed(1);
    $attempt = fn () => thrownBy(fn () => $kernel->getSource([1, $out]));
    // First in the Fiber, whose stack is small, since a translation is remembered.
    ($fiber = new Fiber($attempt))->start();
    [$inFiber, $outside] = [$fiber->getReturn(), $attempt()];
    $isRefusal = $outside === null || $outside instanceof TranslationException;
    echo "$label: ", $outside?->getMessage() ?? 'translated', $isRefusal ? '' : ' (not a refusal)';
    echo $inFiber?->getMessage() === $outside?->getMessage() ? "\n" : " (otherwise in a Fiber)\n";
}

function nested(string $open, string $inner, string $close, int $depth): string
{
    $levels = array_map(fn ($level) => str_replace('#', $level, $open), range(1, $depth));
    return implode($levels) . $inner . str_repeat($close, $depth);
}

eval('function chain0($n) { return $n + 1; } function tree0($n) { return $n + 1; } function idle0() {}');
for ($level = 1; $level <= 200; $level++) {
    $below = $level - 1;
    eval("function chain$level(\$n) { return chain$below(\$n) ^ $level; }
        function tree$level(\$n) { return tree$below(\$n) ^ tree$below(\$n + 1); }
        function idle$level() { idle$below(); idle$below(); }");
}
translate('30 calls deep', '$out[0] = chain29($n);');
translate('200 calls deep', '$out[0] = chain200($n);');
translate('2^30 calls', '$out[0] = tree30($n);');
translate('2^30 calls that do nothing', 'idle30();');
translate('a closure that is given itself', '$f = fn ($f) => 1 + $f($f); $f($f);');

translate('2,000 statements', str_repeat('$out[0] ^= $n;', 2000));
translate('30,000 statements', str_repeat('$out[0] ^= $n;', 30000));
translate('a sum of 1,000 terms', '$out[0] = $n' . str_repeat(' + $out[0]', 1000) . ';');
translate('1,000 conditions', 'if ($n' . str_repeat(' && $out[0]--', 1000) . ') { $out[0] = 1; }');
translate('500 nested ifs', nested('if ($out[0]-- > #) {', '$out[0] = 1;', '}', 500));
translate('500 elseifs', nested('if ($n === #) { $out[0] = #; } else', '{ $out[0] = 0; }', '', 500));
translate('1,000 arms', '$out[0] = match ($n) {' . nested('# => $n * #,', '', '', 1000) . '};');
$loop = 'for ($i# = 0; $i# < $n; $i#++) {';
translate('30 nested loops', nested($loop, '$out[0]++;', '}', 30));
translate('30 nested loops of two rounds', nested(str_replace('$n', '2', $loop), '$out[0]++;', '}', 30));
translate('100 nested loops', nested($loop, '$out[0]++;', '}', 100));
translate('5,000 variables', nested('$v# = $out[0]++;', '', '', 5000));

translate('4,096 elements', '$a = array_fill(0, 4096, 0); $a[$n] = 1; $out[0] = $a[$out[0]];');
translate('4,097 elements', '$a = array_fill(0, 4097, 0); $a[$n] = 1; $out[0] = $a[$out[0]];');
translate('PHP_INT_MAX elements', '$a = array_fill(0, PHP_INT_MAX, $n); $out[0] = $a[$n];');
translate('a list that grows too long', 'for ($i = 0; $i < 5000; $i++) { $a[] = $i; } $out[0] = $a[$n];');
translate('4,096^6 elements', '$a = ' . nested('array_fill(0, 4096, ', '$n', ')', 6) . '; $out[0] = count($a);');
translate('many large arrays', nested('$a# = array_fill(0, 4096, 0); $a#[$n] = 1; $out[0] = $a#[$out[0]];', '', '', 9));
translate('a literal of 100,000', '$out[0] = [' . implode(',', range(1, 100000)) . '][$n];');
translate('a literal 500 deep', '$a = ' . nested('[', '$n', ']', 500) . '; $out[0] = count($a[$n]);');
translate('a literal that doubles', '$a = [$n];' . str_repeat('$a = [$a, $a];', 60) . '$out[0] = count($a[$n]);');
translate('a literal that grows in a loop', '$a = [$n]; while ($n--) { $a = [$a]; } $out[0] = $a[0];');

$doubled = array_reduce(range(1, 60), fn ($list) => [$list, $list], [1]);
translate('a captured list that doubles', '$out[0] = count($captured);', $doubled);
$wide = array_reduce(range(1, 8), fn ($list) => array_fill(0, 1000, $list), 1);
translate('a captured list of 1,000^8', '$out[0] = count($captured);', $wide);
?>
--EXPECT--
30 calls deep: translated
200 calls deep: The calls of a kernel nest at most 32 deep, with at most 4096 variables in all
2^30 calls: A kernel has at most 50000 operations, counting a helper once for each call of it; use a loop, or split the kernel
2^30 calls that do nothing: A kernel has at most 50000 operations, counting a helper once for each call of it; use a loop, or split the kernel
a closure that is given itself: A kernel can use recursion only as in `return f(...)`, and {closure}() is called from within itself otherwise; write it as a loop
2,000 statements: translated
30,000 statements: A kernel has at most 50000 operations, counting a helper once for each call of it; use a loop, or split the kernel
a sum of 1,000 terms: translated
1,000 conditions: translated
500 nested ifs: translated
500 elseifs: translated
1,000 arms: translated
30 nested loops: translated
30 nested loops of two rounds: translated
100 nested loops: The loops of a kernel nest at most 32 deep
5,000 variables: The calls of a kernel nest at most 32 deep, with at most 4096 variables in all
4,096 elements: translated
4,097 elements: A private array has at most 4096 elements; pass a Buffer or a list as an argument
PHP_INT_MAX elements: A private array has at most 4096 elements; pass a Buffer or a list as an argument
a list that grows too long: A private array has at most 4096 elements; pass a Buffer or a list as an argument
4,096^6 elements: A private array has at most 4096 elements; pass a Buffer or a list as an argument
many large arrays: The private arrays of a kernel take at most 128 KiB in all; pass a Buffer for this one
a literal of 100,000: A kernel has at most 50000 operations, counting a helper once for each call of it; use a loop, or split the kernel
a literal 500 deep: A private array has at most 4096 elements in 8 dimensions; pass a Buffer or a list as an argument
a literal that doubles: A private array has at most 4096 elements in 8 dimensions; pass a Buffer or a list as an argument
a literal that grows in a loop: The arrays and objects of a kernel nest at most 8 deep
a captured list that doubles: $captured is a list of more than 8 dimensions or 2^30 elements; a kernel takes numbers, bools, strings, arrays, DeviceArrays, Buffers with a dtype, objects and closures
a captured list of 1,000^8: $captured is a list of more than 8 dimensions or 2^30 elements; a kernel takes numbers, bools, strings, arrays, DeviceArrays, Buffers with a dtype, objects and closures
