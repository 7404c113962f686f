--TEST--
A randomly damaged header is refused, or gives an array that fits the file
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/npy.php';

$pieces = [
    '{', '}', '(', ')', '[', ',', ':', "'", '"', ' ', "\n", "\0", "\xff", '-', '0', '1', '7', 'L', '>', '|', 'True',
    "'shape'", "'descr'", '<f2', 'b1', '()', '0,', '1,1,1,1,', '4294967296,', '9223372036854775807', '1099511627776',
];
$files = array_map('file_get_contents', glob(NPY_FIXTURES . '/{version,fortran,no_axis,empty,big,bool}*', GLOB_BRACE));

mt_srand(1);
$outcomes = ['loaded' => 0, 'refused' => 0];
for ($trial = 0; $trial < 20000; $trial++) {
    $file = $files[mt_rand(0, count($files) - 1)];
    [$start, $end] = [strpos($file, '{'), strpos($file, "\n") + 1];
    $header = rtrim(substr($file, $start, $end - $start));
    for ($changes = mt_rand(1, 3); $changes > 0; $changes--) {
        // The shape, at the end, is where a change most often leaves a header that can be parsed.
        $at = mt_rand(mt_rand(0, 1) * max(0, strlen($header) - 10), strlen($header));
        $header = substr_replace($header, $pieces[mt_rand(0, count($pieces) - 1)], $at, mt_rand(0, 2));
    }
    $bytes = npyWithHeader($header, $elements = substr($file, $end), mt_rand(1, 3));
    if (mt_rand(0, 9) === 0) {
        $bytes[mt_rand(0, 11)] = chr(mt_rand(0, 255));
    }

    $before = allocationsSoFar();
    try {
        $array = DeviceArray::load(mt_rand(0, 3) ? streamOf($bytes) : Trickle::of($bytes, 50));
        $isRight = $array->size() === (int) array_product($array->shape()) && $array->size() <= strlen($elements);
        $outcomes['loaded']++;
    } catch (InvalidArgumentException $error) {
        $isRight = str_contains($error->getMessage(), '($file) must') && allocationsSoFar() === $before;
        $outcomes['refused']++;
    }
    echo $isRight ? '' : 'amiss: ' . bin2hex($bytes) . "\n";
}
show(array_map(fn ($count) => $count > 200, $outcomes));
?>
--EXPECT--
{"loaded":true,"refused":true}
