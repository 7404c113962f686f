--TEST--
A refused complex value leaves both parts as they were
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

$buffer = HostBuffer::fromArray([[1, 2]], DType::complex64);
$throwing = new class {
    public float $real = 3;

    public function __get(string $name): never
    {
        throw new DomainException("no $name");
    }
};
foreach ([[], [3], [3, 4, 5], [3, 'i'], [3, 1e39], [3, [4]], (object) ['real' => 3], $throwing, '3'] as $value) {
    fails(fn () => $buffer[0] = $value);
}
show($buffer->toArray());
?>
--EXPECT--
TypeError: HostBuffer element 0 must be a number, [real, imag], or an object with real and imag, array given
TypeError: HostBuffer element 0 must be a number, [real, imag], or an object with real and imag, array given
TypeError: HostBuffer element 0 must be a number, [real, imag], or an object with real and imag, array given
TypeError: HostBuffer element 0 must be a number, [real, imag], or an object with real and imag, array given
InvalidArgumentException: HostBuffer element 0 must fit complex64
TypeError: HostBuffer element 0 must be a number, [real, imag], or an object with real and imag, array given
TypeError: HostBuffer element 0 must be a number, [real, imag], or an object with real and imag, stdClass given
DomainException: no imag
TypeError: HostBuffer element 0 must be a number, [real, imag], or an object with real and imag, string given
[[1.0,2.0]]
