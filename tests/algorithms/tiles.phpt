--TEST--
Products and views are right at the edges of their tiles
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/arrays.php';
onSimulator() and exit('skip a simulator is too slow for arrays of several tiles');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, DType, OpenCL};

require __DIR__ . '/../support/scripts/tiles.php';

compareProducts([[3, 33, 65, 47], [1, 1025, 18, 515]], DType::float32);
compareViews([[3, 130, 67], [301, 7, 13]], DType::float32);
// A GPU compiles quickly, and may have tensor cores.
if (CommandQueue::shared()->getDevice()->getInfo(0, OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_GPU) {
    $sizes = [[3, 130, 17, 257], [1, 31, 5000, 70], [1, 20001, 33, 63], [1, 20, 70, 20003], [2, 600, 99, 2100]];
    array_push($sizes, [300, 124, 7, 350], [1, 3, 4100, 2051], [2, 7, 1301, 3], [1, 13, 70001, 16], [1, 2, 513, 29]);
    foreach ([DType::float16, Rindow\OpenCL\DeviceArray::zeros(1)->dtype(), DType::int32] as $dtype) {
        compareProducts($sizes, $dtype);
        compareViews([[70, 3, 1001], [33, 500, 5], [9, 257, 129], [2, 301, 70]], $dtype);
    }
    // These are large enough for Hopper's warpgroups, in each width, with a split depth, aligned and not.
    $sizes = [[1, 33001, 260, 17], [70, 130, 516, 33], [1, 2100, 36, 4100], [1, 129, 9001, 131]];
    compareProducts($sizes, DType::float32);
    compareProducts($sizes, Rindow\OpenCL\DeviceArray::zeros(1)->dtype());
    compareProducts([[1, 2100, 132, 2052], [2, 515, 1025, 300], [1, 260, 9004, 257]], DType::float16);
    // Only the upper tiles of these are computed, with a split depth and without.
    foreach ([DType::float16, DType::float32, Rindow\OpenCL\DeviceArray::zeros(1)->dtype(), DType::int32] as $dtype) {
        compareSquares([[2, 1100, 1153], [1, 33001, 261]], $dtype, onlyDeep: true);
    }
}
echo "compared\n";
?>
--EXPECT--
compared
