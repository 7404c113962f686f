--TEST--
A library function gives an element the same bits, whatever its neighbours and its kernel
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
isPlainCpu() or exit('skip ' . deviceName() . ' does not get the kernels of a CPU');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\DType;

require __DIR__ . '/../support/arrays.php';

// PoCL's sin() of a vector is wrong for small numbers beside large ones.
$numbers = array_map(fn (int $i) => [1e-3 * $i, -2 ** -100, 0.25 - $i, $i % 3 ? 7.5 : 2 ** 40][$i % 4], range(0, 602));
$functions = [
    'sin' => [fn ($x) => $x->sin(), sin(...)],
    'nested' => [
        fn ($x) => $x->cos()->atan2($x->abs()->log1p() ** 1.25),
        fn (float $x) => atan2(cos($x), log1p(abs($x)) ** 1.25),
    ],
    'branches' => [
        fn ($x) => $x->map(fn (float $x) => $x > 0 ? tan($x) : atan(expm1($x))),
        fn (float $x) => $x > 0 ? tan($x) : atan(expm1($x)),
    ],
];
foreach ([DType::float32, DType::float64] as $dtype) {
    $x = arrayOf($numbers, $dtype);
    foreach ($functions as $name => [$ofArray, $ofNumber]) {
        $values = $ofArray($x)->toArray();
        foreach ($x->toArray() as $i => $number) {
            abs($values[$i] - $ofNumber($number)) <= 1e-5 * abs($ofNumber($number)) or print "$name of $number\n";
        }
        $rows = array_chunk($values, 67);
        $same = [
            'moved' => $ofArray($x['3:'])->toArray() === array_slice($values, 3),
            'scan' => $ofArray($x->reshape([603, 1]))->cumsum(1)->reshape([603])->toArray() == $values,
            'taken' => $ofArray($x[arrayOf(range(602, 0))])->toArray() === array_reverse($values),
            'along' => $ofArray($x->reshape([9, 67]))->min(1)->toArray() === array_map(min(...), $rows),
            'across' => $ofArray($x->reshape([9, 67]))->max(0)->toArray() === array_map(max(...), ...$rows),
        ];
        echo dtypeName($x), " $name: ", implode(' ', array_keys(array_filter($same))), "\n";
    }
}
?>
--EXPECT--
float32 sin: moved scan taken along across
float32 nested: moved scan taken along across
float32 branches: moved scan taken along across
float64 sin: moved scan taken along across
float64 nested: moved scan taken along across
float64 branches: moved scan taken along across
