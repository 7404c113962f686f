--TEST--
Each of PoCL's threads gets a core of its own, and PHP's thread keeps them all
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

skipUnless(PHP_OS_FAMILY === 'Linux' && (isPocl(3) || isPocl(6)), 'PoCL 3 or 6 on Linux for a driver');
$cores = (int) shell_exec('nproc');
if (count(glob('/proc/self/task/*')) > $cores + 1) {
    exit('skip another driver has started threads, from which those of PoCL cannot be told apart');
}
$units = deviceInfo(Rindow\OpenCL\OpenCL::CL_DEVICE_MAX_COMPUTE_UNITS);
skipUnless($cores > 1 && $units === $cores, 'several cores, with a thread for each');
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$code = <<<'PHP'
    $coresOf = fn (string $task) => preg_replace('/.*Cpus_allowed_list:\s*(\S+).*/s', '$1', file_get_contents($task));
    $all = $coresOf('/proc/self/status');
    contextAndQueue();
    $bound = array_diff(array_map($coresOf, glob('/proc/self/task/*/status')), [$all]);
    echo json_encode([
        'each has one' => count(array_unique($bound)) === (int) shell_exec('nproc'),
        'none is bound' => $bound === [],
        'PHP is free' => $coresOf('/proc/self/status') === $all,
    ]);
    PHP;
showChild($code);
showChild($code, settings: ['rindow_opencl.workarounds' => '-BindWorkers']);
?>
--EXPECT--
{"each has one":true,"none is bound":false,"PHP is free":true} (exit 0)
{"each has one":false,"none is bound":true,"PHP is free":true} (exit 0)
