--TEST--
Small powers, which need no pow(), equal PHP's at zeros, infinities and negative numbers too
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$bases = [0.0, -0.0, INF, -INF, NAN, -4.0, 0.25, 3.0, 2.0 ** 40, 2.0 ** -40];
$array = floatsOf($bases);
foreach ([3, -2, -3, 1.5, -0.5, -1.5] as $exponent) {
    foreach (($array ** $exponent)->toArray() as $i => $power) {
        // PHP 8.4 deprecates a negative power of zero.
        $expected = $bases[$i] == 0 && $exponent < 0 ? fdiv(1, $bases[$i] ** -$exponent) : $bases[$i] ** $exponent;
        $isNear = $power === $expected || (is_nan($power) && is_nan($expected))
            || (is_finite($expected) && abs($power - $expected) <= 1e-6 * abs($expected));
        echo $isNear ? '' : "element $i to the power $exponent differs\n";
    }
}
showNumbers(($array ** -1.5)[':7']->toArray());
?>
--EXPECT--
INF INF 0 0 NAN NAN 8
