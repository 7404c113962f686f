--TEST--
The driver's host buffers refuse bad indexes and what is no number, and stay unchanged
--FILE--
<?php

use Rindow\OpenCL\DType;
use Rindow\OpenCL\MathMatrix\Host\PhpFactory;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadDriverAlone();

foreach ([DType::float32, DType::int8, DType::bool, DType::complex64] as $dtype) {
    $buffer = (new PhpFactory())->buffer(2, $dtype);
    fails(fn () => $buffer[2] = 1000);
    fails(fn () => $buffer[0] = 'text');
    show(trim($buffer->dump(), "\0") === '');
}
fails(fn () => (new PhpFactory())->buffer(2, DType::float8));
?>
--EXPECTF--
OutOfRangeException: %s
TypeError: %s
true
OutOfRangeException: %s
TypeError: %s
true
OutOfRangeException: %s
TypeError: %s
true
OutOfRangeException: %s
TypeError: %s
true
InvalidArgumentException: %s($dtype)%s
