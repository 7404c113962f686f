--TEST--
view() shares the bytes of an array, and a write through either leaves earlier results of the other alone
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

// Large enough for a step to stay pending.
$floats = DeviceArray::ones([2, 3000], DType::float32);
[$bits, $bytes] = [$floats->view(DType::uint32), $floats['1:']->view(DType::uint8)];
[$doubled, $shifted, $both] = [$floats * 2, $bits >> 23, $floats + ($bits >> 23)->astype(DType::float32)];
$bytes[0][3] = 0xbf;
$floats[0][0] = 4;
$bits['0, 1:2'] = 0;
show([$floats[':, :2'], $bits[0][0], $bytes['0, :4'], $doubled[':, 0'], $shifted[':, 0'], $both[':, 0']]);

// The two sides of an assignment may be the same bytes.
$words = arrayOf([1, 2, 3, 4], DType::int32);
$words->view(DType::uint32)[':'] = $words['::-1'];
$pairs = $words->view(DType::int64);
unset($words);
$pairs[1] += 1;
show($pairs->view(DType::int32));

// A temporary takes a step in place of a view, with the same bits.
$ints = arrayOf([0x3f800000, 0x7fc00001, -0x80000000], DType::int32)->tile(2000);
show([($ints + 0)->view(DType::float32)[0], (($ints + 0)->view(DType::float32)->view(DType::int32))[':3']]);
show(arrayOf([0, 2, 255], DType::uint8)->view(DType::bool)->astype(DType::int64));

$z = floatsOf([1, 2, 3, 4])->view(DType::complex64);
$z->view(DType::float32)[1] = 9;
$kept = DeviceArray::persistent('bits', fn () => $z->view(DType::int32));
$z[1] = [0, 0];
show([$z, $kept->view(DType::float32)]);

// An error ends only once all bytes are overwritten.
$failed = arrayOf([1, 1, 1], DType::int8)->intdiv(arrayOf([1, 1, 0], DType::int8));
$failed[':2']->view(DType::int16)[':'] = 0;
fails(fn () => $failed->toArray());
$failed->view(DType::uint8)[':'] = 5;
show($failed);
?>
--EXPECT--
[[[4.0,0.0],[-1.0,1.0]],1082130432,[0,0,128,191],[2.0,2.0],[127,127],[128.0,128.0]]
[4,3,3,1]
[1.0,[1065353216,2143289345,-2147483648]]
[0,1,1]
[[[1.0,9.0],[0.0,0.0]],[1.0,9.0,3.0,4.0]]
DivisionByZeroError: Division by zero
[5,5,5]
