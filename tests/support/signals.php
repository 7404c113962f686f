<?php

// Residuals of Fourier transforms. They are computed in PHP, so that they compile nothing and share no fault.

use Rindow\OpenCL\{DeviceArray, DType, Fft};

require_once __DIR__ . '/arrays.php';

/** @return list<float> all parts of the elements, in C order */
function partsOf(DeviceArray $a): array
{
    $isWide = in_array($a->dtype(), [DType::float64, DType::complex128], true);
    return array_values(unpack($isWide ? 'd*' : 'f*', $a->readString()));
}

function noiseOf(array $shape, int $dtype): DeviceArray
{
    $isWide = in_array($dtype, [DType::float64, DType::complex128], true);
    $count = array_product($shape) * (in_array($dtype, [DType::complex64, DType::complex128], true) ? 2 : 1);
    for ($bytes = ''; $count-- > 0;) {
        $bytes .= pack($isWide ? 'd' : 'f', mt_rand() / mt_getrandmax() - 0.5);
    }
    return DeviceArray::fromString($bytes, $dtype, $shape);
}

function relativeDistance(array $got, array $wanted): float
{
    [$error, $size] = [count($got) === count($wanted) ? 0.0 : INF, 0.0];
    foreach ($wanted as $at => $part) {
        $error += ($got[$at] - $part) ** 2;
        $size += $part ** 2;
    }
    return sqrt($error / $size);
}

/** One element of a transform by its definition, with the errors of the sum carried along. */
function directBin(Closure $elementAt, int $length, int $bin): array
{
    $sums = $errors = [0.0, 0.0];
    for ($at = 0; $at < $length; $at++) {
        $angle = -2 * M_PI * (($at * $bin + ($length >> 1)) % $length - ($length >> 1)) / $length;
        [$re, $im] = $elementAt($at);
        foreach ([$re * cos($angle) - $im * sin($angle), $re * sin($angle) + $im * cos($angle)] as $part => $term) {
            $next = $sums[$part] + ($term -= $errors[$part]);
            $errors[$part] = $next - $sums[$part] - $term;
            $sums[$part] = $next;
        }
    }
    return $sums;
}

/**
 * Transforms noise along the middle axis, and back. Returns the greater of two errors, in epsilons of the norm: that of
 * the round trip, and that of some elements of the first and the last line.
 */
function transformError(array $shape, int $dtype): float
{
    [$outer, $length, $inner] = $shape;
    $isReal = in_array($dtype, [DType::float32, DType::float64], true);
    $x = noiseOf($shape, $dtype);
    $spectrum = $isReal ? Fft::rfft($x, axis: 1) : Fft::fft($x, axis: 1);
    $back = $isReal ? Fft::irfft($spectrum, $length, 1) : Fft::ifft($spectrum, axis: 1);
    // Both are read after the way back, which must have changed neither.
    [$given, $found, $bins] = [partsOf($x), partsOf($spectrum), $spectrum->shape()[1]];
    $worst = relativeDistance(partsOf($back), $given);
    $norm = sqrt($length / ($isReal ? 12 : 6));
    foreach ([[0, 0, mt_rand(0, $bins - 1)], [$outer - 1, $inner - 1, $bins - 1]] as [$row, $column, $bin]) {
        $elementAt = function (int $at) use ($given, $isReal, $row, $column, $length, $inner): array {
            $at = ($row * $length + $at) * $inner + $column;
            return $isReal ? [$given[$at], 0] : [$given[2 * $at], $given[2 * $at + 1]];
        };
        [$re, $im] = directBin($elementAt, $length, $bin);
        $at = 2 * (($row * $bins + $bin) * $inner + $column);
        $error = hypot($found[$at] - $re, $found[$at + 1] - $im) / $norm;
        $worst = is_nan($worst + $error) ? INF : max($worst, $error);
    }
    return $worst / (in_array($dtype, [DType::float64, DType::complex128], true) ? 2 ** -52 : 2 ** -23);
}

/** Prints each case whose error is beyond 4 + log2(length) epsilons, and then their number. */
function checkTransforms(array $shapes, array $dtypes): void
{
    mt_srand(1);
    $count = 0;
    foreach ($shapes as $shape) {
        foreach ($dtypes as $dtype) {
            $error = transformError($shape, $dtype);
            echo $error <= 4 + log($shape[1], 2) ? '' : json_encode($shape) . " of dtype $dtype: $error\n";
            $count++;
        }
    }
    echo "$count cases\n";
}

/** For SKIPIF sections. */
function skipWithoutVkFft(): void
{
    $thrown = withHostLimit('0', fn () => thrownBy(fn () => Fft::rfft([1.0, 2.0])));
    if (str_contains((string) $thrown?->getMessage(), 'libvkfft-dev')) {
        exit('skip the extension was built without VkFFT');
    }
}

function transformDTypes(): array
{
    $wide = hasFeature('double precision') ? [DType::float64, DType::complex128] : [];
    return [DType::float32, DType::complex64, ...$wide];
}
