--TEST--
The transform of an empty array that is padded has only zeros
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, Fft};

require __DIR__ . '/../support/arrays.php';

foreach (['fftn', 'ifftn', 'rfftn', 'irfftn'] as $method) {
    $result = Fft::$method(DeviceArray::zeros([3, 0], DType::float32), [5, 2], [1, 0]);
    show([$result->shape(), dtypeName($result), $result->abs()->max()]);
}
show(Fft::fftn(DeviceArray::zeros([0, 0], DType::float32), [4], [1])->shape());
?>
--EXPECT--
[[2,5],"complex64",0.0]
[[2,5],"complex64",0.0]
[[2,5],"complex64",0.0]
[[2,5],"float32",0.0]
[0,4]
