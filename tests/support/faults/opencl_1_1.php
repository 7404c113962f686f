<?php

use Rindow\OpenCL\{Buffer, CommandQueue, DType, OpenCL, Program, Value};
use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../common.php';
require __DIR__ . '/Shim.php';

putenv('SHIM_VERSION=OpenCL 1.1 ');
$shim = new Shim();
[$context, $queue] = contextAndQueue();
$source = 'kernel void add(global int* data, int amount) { data[get_global_id(0)] += amount; }';
$kernel = Program::fromSource($context, $source)->kernel('add');
$data = Buffer::fromArray($context, [1, 2], DType::int32);
$kernel->setArg(0, $data);
$kernel->setArg(1, 10, DType::int32);
$kernel->enqueueNDRange($queue, [2]);
$kernel->run($queue, 2, [$data, Value::of(100, DType::int32)]);
show($data->toArray($queue));
fails(fn () => $kernel->run($queue, 2, [$data, 5]));
fails(fn () => $kernel->getArgInfo(0, OpenCL::CL_KERNEL_ARG_NAME));
fails(fn () => $data->fill($queue, ints(0)));
fails(fn () => $data->migrate($queue));
fails(fn () => (new Program($context, $source))->compile());
fails(fn () => $queue->marker());
new CommandQueue($context);
unset($queue, $kernel, $data);

$newer = '/^cl(RetainDevice|ReleaseDevice|CreateSubDevices|CreateImage$|CompileProgram|LinkProgram|GetKernelArgInfo'
    . '|EnqueueFill|EnqueueMigrate|Enqueue\w+WithWaitList|\w+WithProperties|UnloadPlatformCompiler)/';
show(array_values(preg_grep($newer, array_keys($shim->newCallCounts()))));
