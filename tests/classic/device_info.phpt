--TEST--
Every device query of OpenCL 1.1 to 3.0 has its documented type
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../support/classic.php';

$notInts = [
    'string' => [
        'NAME', 'VENDOR', 'PROFILE', 'VERSION', 'EXTENSIONS', 'OPENCL_C_VERSION', 'BUILT_IN_KERNELS', 'IL_VERSION',
        'LATEST_CONFORMANCE_VERSION_PASSED',
    ],
    'list<int>' => ['MAX_WORK_ITEM_SIZES', 'PARTITION_PROPERTIES', 'PARTITION_TYPE'],
    'list<map<string|int>>' => [
        'EXTENSIONS_WITH_VERSION', 'ILS_WITH_VERSION', 'BUILT_IN_KERNELS_WITH_VERSION', 'OPENCL_C_ALL_VERSIONS',
        'OPENCL_C_FEATURES',
    ],
    'PlatformList' => ['PLATFORM'],
    'null' => ['PARENT_DEVICE'],
];

// The specification numbers the queries in the order of their arrival.
$hasHalf = str_contains(deviceInfo(OpenCL::CL_DEVICE_EXTENSIONS), 'cl_khr_fp16');
$types = ['CL_DRIVER_VERSION' => ['1.1', 'string']];
foreach ((new ReflectionClass(OpenCL::class))->getConstants() as $name => $query) {
    if (!str_starts_with($name, 'CL_DEVICE_') || str_ends_with($name, '_KHR') || $query < 0x1000 || $query > 0x1072) {
        continue;
    }
    $since = match (true) {
        $query === OpenCL::CL_DEVICE_HALF_FP_CONFIG && !$hasHalf => '99',
        $query <= OpenCL::CL_DEVICE_OPENCL_C_VERSION => '1.1',
        $query <= OpenCL::CL_DEVICE_PRINTF_BUFFER_SIZE => '1.2',
        $query < OpenCL::CL_DEVICE_IL_VERSION => '2.0',
        $query < OpenCL::CL_DEVICE_NUMERIC_VERSION => '2.1',
        default => '3.0',
    };
    $type = key(array_filter($notInts, fn (array $names) => in_array(substr($name, 10), $names, true)));
    $types[$name] = [$since, $type ?? 'int'];
}

$context = Context::create();
$info = fn (int $query) => deviceInfo($query, $context);
answers($info, $types);

echo "values that every device shares\n";
show($info(OpenCL::CL_DEVICE_AVAILABLE));
show(in_array($info(OpenCL::CL_DEVICE_ADDRESS_BITS), [32, 64], true));
show(count($info(OpenCL::CL_DEVICE_MAX_WORK_ITEM_SIZES)) === $info(OpenCL::CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS));
show($info(OpenCL::CL_DEVICE_GLOBAL_MEM_SIZE) >= $info(OpenCL::CL_DEVICE_MAX_MEM_ALLOC_SIZE));
show($info(OpenCL::CL_DEVICE_EXECUTION_CAPABILITIES) & OpenCL::CL_EXEC_KERNEL);
show(count($info(OpenCL::CL_DEVICE_PLATFORM)));
echo $info(OpenCL::CL_DEVICE_OPENCL_C_VERSION), "\n";
?>
--EXPECTF--
111 queries
values that every device shares
1
true
true
true
1
1
OpenCL C %d.%s
