--TEST--
A complex element takes a pair, a number, or an object with real and imag
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

$buffer = new HostBuffer(4, DType::complex64);
$buffer[0] = [1, -2.5];
$buffer[1] = 3;
$buffer[2] = (object) ['real' => 0.5, 'imag' => 4];
$buffer[3] = new class {
    public function __construct(public readonly float $real = 6.0, public readonly float $imag = 7.0)
    {
    }
};
show($buffer->toArray());

echo "fromArray reads the innermost pairs as elements\n";
show(HostBuffer::fromArray([[[1, 2], [3, 4]], [[5, 6], [7, 8]]], DType::complex128)->toArray());
show(HostBuffer::fromArray([1, 2], DType::complex128)->toArray());
show(HostBuffer::fromArray([(object) ['real' => 1, 'imag' => 2]], DType::complex32)->toArray());
?>
--EXPECT--
[[1.0,-2.5],[3.0,0.0],[0.5,4.0],[6.0,7.0]]
fromArray reads the innermost pairs as elements
[[1.0,2.0],[3.0,4.0],[5.0,6.0],[7.0,8.0]]
[[1.0,0.0],[2.0,0.0]]
[[1.0,2.0]]
