--TEST--
The driver's host buffers store as C does, and read complex elements as objects
--FILE--
<?php

use Interop\Polite\Math\Matrix\LinearBuffer;
use Rindow\Math\Matrix\Complex;
use Rindow\OpenCL\DType;
use Rindow\OpenCL\MathMatrix\Host\PhpFactory;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadDriverAlone();

function stored(string $dtype, mixed ...$values): void
{
    $buffer = (new PhpFactory())->buffer(count($values), constant(DType::class . "::$dtype"));
    foreach ($values as $i => $value) {
        $buffer[$i] = $value;
    }
    $texts = [];
    for ($i = 0; $i < count($buffer); $i++) {
        $value = $buffer[$i];
        $texts[] = $value instanceof Complex ? "($value->real, $value->imag)" : var_export($value, true);
    }
    echo $buffer instanceof LinearBuffer ? $dtype : 'no LinearBuffer', ': ', implode(' ', $texts), "\n";
}

stored('int8', 127, 128, -129, 1.9, -1.9, true, '12');
stored('uint8', 255, 256, -1, 300.7);
stored('int16', 32768, -32769);
stored('uint16', 65537, -2);
stored('int32', 2 ** 31, PHP_INT_MAX);
stored('uint32', 2 ** 32 + 5, -1);
stored('int64', PHP_INT_MAX, 2.5);
stored('uint64', -1, 2.5);
stored('float16', 1.5, 70000, -70000.0);
stored('float32', 1, 1e300, -1e300, NAN, true, '0.5', 1e-300);
stored('float64', 1e300, false, 3);
stored('bool', true, false, 0, 2, 0.5, 0.0, '0.0');
stored('complex64', new Complex(1, -2), [3, 4], new Complex(1e300, 0.5));
stored('complex128', new Complex(1e300, 0.5));
?>
--EXPECT--
int8: 127 -128 127 1 -1 1 12
uint8: 255 0 255 44
int16: -32768 32767
uint16: 1 65534
int32: -2147483648 -1
uint32: 5 4294967295
int64: 9223372036854775807 2
uint64: -1 2
float16: 1.5 INF -INF
float32: 1.0 INF -INF NAN 1.0 0.5 0.0
float64: 1.0E+300 0.0 3.0
bool: true false false true true false false
complex64: (1, -2) (3, 4) (INF, 0.5)
complex128: (1.0E+300, 0.5)
