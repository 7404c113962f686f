--TEST--
Each method either takes complex numbers or refuses them, and none drops an imaginary part
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$z = arrayOf([[1, 2], [3, 4], [5, 6]], DType::complex64);
$x = floatsOf([1, 2, 3]);

// Those that give the same for the conjugates are listed.
$leftOut = '/^(offset|put|addAt|pick|save|to$|toGd|queue|explain|buffer|getIter|__)/';
$blind = [];
foreach ((new ReflectionClass(DeviceArray::class))->getMethods(ReflectionMethod::IS_PUBLIC) as $method) {
    if ($method->isStatic() || preg_match($leftOut, $method->name)) {
        continue;
    }
    $arguments = array_map(fn (ReflectionParameter $parameter) => match (true) {
        $parameter->name === 'keep' => arrayOf([true, false, true]),
        str_contains((string) $parameter->getType(), 'DeviceArray') => arrayOf([1, 2, 1]),
        preg_match('/Closure|callable/', (string) $parameter->getType()) === 1 => fn ($one, $other = 0) => $one,
        $parameter->name === 'dtype' => DType::complex64,
        $parameter->name === 'reduction' => 'sum',
        in_array($parameter->name, ['shape', 'lengths']) => 3,
        default => (int) !preg_match('/axis|source|dest/i', $parameter->name),
    }, array_slice($method->getParameters(), 0, $method->getNumberOfRequiredParameters()));
    try {
        $describe = fn (mixed $result) => is_string($result) ? $result : json_encode($result);
        $results = array_map(fn ($a) => $describe($method->invokeArgs($a, $arguments)), [$z, $z->conj()]);
        $blind[] = $results[0] === $results[1] ? $method->name : null;
    } catch (InvalidArgumentException $e) {
        echo preg_match('/complex|axes|axis/', $e->getMessage()) ? '' : "{$e->getMessage()}\n";
    }
}
$blind = array_filter($blind);
sort($blind);
echo wordwrap(implode(' ', $blind), 110), "\n";

fails(fn () => $z->sort());
fails(fn () => $z->floor());
fails(fn () => $x->gt($z));
fails(fn () => $z->astype(DType::float32));
fails(fn () => $x[':'] = $z);
fails(fn () => $x[$z]);
fails(fn () => $x->clip(0, $z));
fails(fn () => $x->searchSorted($z));
fails(fn () => $x->groupBy($z, 'sum'));
fails(fn () => arrayOf([0, 1, 1])->bincount($z));
fails(fn () => $x->map(fn ($one, $other) => $one, $z));
fails(fn () => $x->map(fn ($one) => $z[0]));
fails(fn () => $z['None']->toGd());
fails(fn () => arrayOf($z, DType::float32));
fails(fn () => arrayOf([[1, 'i']], DType::complex64));
fails(fn () => DeviceArray::complex($z, 1));
fails(fn () => DeviceArray::complex([1, 2], [1, 2, 3]));
fails(fn () => DeviceArray::normal(3, dtype: DType::complex64));

echo "-- a list that fits either way\n";
$two = $z[':2'];
fails(fn () => $two * [2, 3]);
fails(fn () => $two[':'] = [2, 3]);
fails(fn () => $z[[0, 2]] = [2, 3]);
fails(fn () => $z->matmul([[1, 2], [3, 4], [5, 6]]));
showArray($z);
?>
--EXPECTF--
abs all any count dtype eq equals isClose isFinite isInf isNan ndim ne nonzero norm real shape size std var
InvalidArgumentException: Rindow\OpenCL\DeviceArray::sort(): the array must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::floor(): the array must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::gt(): Argument #1 ($other) must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::astype(): the array must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: the value must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: the index must hold ints, but holds complex64
InvalidArgumentException: Rindow\OpenCL\DeviceArray::clip(): Argument #2 ($max) must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::searchSorted(): Argument #1 ($values) must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::groupBy(): Argument #1 ($keys) must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::bincount(): Argument #1 ($weights) must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::map(): the other array must hold real numbers, but holds complex64; use real(), imag() or abs()
TranslationException: $z is a DeviceArray of complex numbers; use its real() and imag(); %s
InvalidArgumentException: Rindow\OpenCL\DeviceArray::toGd(): the array must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [0] must be a number, [real, imag], or an object with real and imag, array given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::complex(): Argument #1 ($real) must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::complex(): Argument #2 ($imag) must have a shape that broadcasts with [2], but has [3]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::normal(): Argument #3 ($dtype) must be one of floats, but is complex64
-- a list that fits either way
InvalidArgumentException: the operand must not be a list that can mean either real numbers or [real, imag] beside the shape [2]; make it an array with fromArray() or complex()
InvalidArgumentException: the value must not be a list that can mean either real numbers or [real, imag] beside the shape [2]; make it an array with fromArray() or complex()
InvalidArgumentException: the value must not be a list that can mean either real numbers or [real, imag] beside the shape [2]; make it an array with fromArray() or complex()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::matmul(): Argument #1 ($other) must not be a list that can mean either real numbers or [real, imag] beside the shape [3]; make it an array with fromArray() or complex()
complex64 [3] [[1.0,2.0],[3.0,4.0],[5.0,6.0]]
