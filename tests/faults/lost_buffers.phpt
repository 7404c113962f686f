--TEST--
A persistent Buffer whose context was dropped at the end of a request is not made anew until forget()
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
    use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL};
    $context = Context::persistent($_GET['do'] === 'elsewhere' ? 'other' : 'default');
    $queue = $_GET['do'] === 'elsewhere' ? new CommandQueue($context) : CommandQueue::shared();
    if ($_GET['do'] === 'forget') {
        exit(json_encode([Buffer::persistentKeys($context), Buffer::forget($context, 'counts')]));
    }
    try {
        $counts = Buffer::persistent($context, 'counts', fn () => Buffer::fromArray($context, [0], DType::int32));
        $counts->writeString($queue, pack('l', $count = $counts->toArray($queue)[0] + 1));
        echo $count;
    } catch (RuntimeException $error) {
        echo $error->getMessage();
    }
    if ($_GET['do'] === 'break') {
        putenv('SHIM_FAULT=1 clFinish 1 2 ' . OpenCL::CL_OUT_OF_RESOURCES);
    }
    PHP);
$settings = ['rindow_opencl.opencl_library' => Shim::library()];
$fpm = new Fpm($settings, variables: ['SHIM_LOG' => "$folder/log"]);
foreach (['count', 'break', 'count', 'elsewhere', 'count', 'forget', 'forget', 'count'] as $do) {
    echo "$do: {$fpm->request("$folder/index.php", compact('do'))['body']}\n";
}
?>
--EXPECT--
count: 1
break: 2
count: The persistent buffer "counts" was lost when its device failed in an earlier request; forget() lets it be created again
elsewhere: 1
count: The persistent buffer "counts" was lost when its device failed in an earlier request; forget() lets it be created again
forget: [[],true]
forget: [[],false]
count: 1
