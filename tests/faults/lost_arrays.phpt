--TEST--
A persistent array whose context was dropped at the end of a request is not made anew until forget()
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';
require __DIR__ . '/../support/fpm.php';

Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\{Faults\Shim, Fpm};

require __DIR__ . '/../support/faults/Shim.php';
require __DIR__ . '/../support/fpm.php';

$folder = scratchDirectory();
file_put_contents("$folder/index.php", <<<'PHP'
    <?php
    use Rindow\OpenCL\{DeviceArray, OpenCL};
    if ($_GET['do'] === 'forget') {
        exit(json_encode(DeviceArray::forget('counts')));
    }
    try {
        $counts = DeviceArray::persistent('counts', fn () => DeviceArray::fromArray([0]));
        echo $counts[0] += 1;
    } catch (RuntimeException $error) {
        echo $error->getMessage();
    }
    if ($_GET['do'] === 'break') {
        $counts->queue()->marker();
        putenv('SHIM_FAULT=1 clFinish 1 2 ' . OpenCL::CL_OUT_OF_RESOURCES);
    }
    PHP);
$settings = ['rindow_opencl.opencl_library' => Shim::library()];
$fpm = new Fpm($settings, variables: ['SHIM_LOG' => "$folder/log"]);
foreach (['count', 'break', 'count', 'count', 'forget', 'forget', 'count'] as $do) {
    echo "$do: {$fpm->request("$folder/index.php", compact('do'))['body']}\n";
}
?>
--EXPECT--
count: 1
break: 2
count: The persistent array "counts" was lost when its device failed in an earlier request; forget() lets it be created again
count: The persistent array "counts" was lost when its device failed in an earlier request; forget() lets it be created again
forget: true
forget: false
count: 1
