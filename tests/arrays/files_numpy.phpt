--TEST--
NumPy loads what save() writes
--SKIPIF--
<?php

require __DIR__ . '/../support/numpy/setup.php';

Rindow\OpenCL\Tests\NumPy\skipWithoutNumPy();
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};
use function Rindow\OpenCL\Tests\NumPy\python;

require __DIR__ . '/../support/npy.php';
require __DIR__ . '/../support/numpy/setup.php';

$arrays = [arrayOf([[1, 2, 3], [4, 5, 6]])->transpose(), DeviceArray::zeros([2, 0], DType::int8)];
$arrays[] = arrayOf([[[[[[[[7]]]]]]]]);
$names = ['bool', 'int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'float16', 'float32'];
foreach ($names as $name) {
    $arrays[] = floatsOf([0, 1.5, 100])->astype(constant(DType::class . "::$name"));
}
file_put_contents($path = scratchDirectory() . '/arrays.npy', array_map(savedBytes(...), $arrays));

$script = <<<'PYTHON'
    import numpy, sys
    with open(sys.argv[1], "rb") as file:
        while file.peek():
            array = numpy.load(file)
            print(array.dtype, array.shape, array.tolist())
    PYTHON;
echo implode(runProcess([python(), '-c', $script, $path], null, ['LD_PRELOAD' => '']));
?>
--EXPECT--
int64 (3, 2) [[1, 4], [2, 5], [3, 6]]
int8 (2, 0) [[], []]
int64 (1, 1, 1, 1, 1, 1, 1, 1) [[[[[[[[7]]]]]]]]
bool (3,) [False, True, True]
int8 (3,) [0, 1, 100]
int16 (3,) [0, 1, 100]
int32 (3,) [0, 1, 100]
int64 (3,) [0, 1, 100]
uint8 (3,) [0, 1, 100]
uint16 (3,) [0, 1, 100]
uint32 (3,) [0, 1, 100]
uint64 (3,) [0, 1, 100]
float16 (3,) [0.0, 1.5, 100.0]
float32 (3,) [0.0, 1.5, 100.0]
exit 0
