--TEST--
Kernel::getSubGroupInfo() agrees with what the kernel sees
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('sub-groups');
?>
--FILE--
<?php

use Rindow\OpenCL\{OpenCL, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$source = 'kernel void probe(global int* out)
    { if (get_global_id(0) == 0) { out[0] = get_max_sub_group_size(); out[1] = get_num_sub_groups(); } }';
$probe = Program::fromSource($context, $source, newestDialect())->kernel('probe');
$out = zeros($context, 2);
$probe->run($queue, 64, [$out], 64);

var_dump($out->toArray($queue) === [
    $probe->getSubGroupInfo(OpenCL::CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, 64),
    $probe->getSubGroupInfo(OpenCL::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, [64, 1, 1], $context->getDevices()),
]);
$local = $probe->getSubGroupInfo(OpenCL::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, 1);
show([count($local), $probe->getSubGroupInfo(OpenCL::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, $local)]);
$most = $probe->getSubGroupInfo(OpenCL::CL_KERNEL_MAX_NUM_SUB_GROUPS);
var_dump(is_int($most) && $most <= deviceInfo(OpenCL::CL_DEVICE_MAX_NUM_SUB_GROUPS));
var_dump($probe->getSubGroupInfo(OpenCL::CL_KERNEL_COMPILE_NUM_SUB_GROUPS));
?>
--EXPECT--
bool(true)
[3,1]
bool(true)
int(0)
