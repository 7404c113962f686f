--TEST--
The classic methods keep their parameter names, and every optional one takes null
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, EventList, Kernel, PlatformList, Program};

require __DIR__ . '/../support/common.php';

$classic = [
    PlatformList::class => ['__construct', 'count', 'getOne', 'getInfo'],
    DeviceList::class => ['__construct', 'count', 'getOne', 'append', 'getInfo'],
    Context::class => ['__construct', 'getInfo'],
    CommandQueue::class => ['__construct', 'getContext', 'flush', 'finish', 'getInfo'],
    Program::class => ['__construct', 'build', 'compile', 'getInfo', 'getBuildInfo'],
    Kernel::class => ['__construct', 'setArg', 'enqueueNDRange', 'getInfo', 'getWorkGroupInfo'],
    EventList::class => ['__construct', 'count', 'wait', 'move', 'copy', 'clear', 'setStatus'],
    Buffer::class => [
        '__construct', 'dtype', 'value_size', 'bytes', 'getInfo', 'read', 'write', 'readRect', 'writeRect', 'fill',
        'copy', 'copyRect',
    ],
];

// A "?" marks a parameter that is optional and takes null.
foreach ($classic as $class => $names) {
    echo $class, "\n";
    foreach ($names as $name) {
        $method = new ReflectionMethod($class, $name);
        $parameters = array_map(
            fn (ReflectionParameter $p) => ($p->isOptional() ? ($p->allowsNull() ? '?' : '!') : '') . $p->name,
            $method->getParameters(),
        );
        echo "  $name(", implode(' ', $parameters), ')';
        echo $method->hasReturnType() || $method->isFinal() ? " cannot be overridden without a type\n" : "\n";
    }
}
?>
--EXPECT--
Rindow\OpenCL\PlatformList
  __construct()
  count()
  getOne(index)
  getInfo(index param_name)
Rindow\OpenCL\DeviceList
  __construct(platforms ?index ?device_type)
  count()
  getOne(index)
  append(devices)
  getInfo(index param_name)
Rindow\OpenCL\Context
  __construct(devices)
  getInfo(param_name)
Rindow\OpenCL\CommandQueue
  __construct(context ?device ?properties ?size)
  getContext()
  flush()
  finish()
  getInfo(param_name)
Rindow\OpenCL\Program
  __construct(context sources ?mode ?devices ?options)
  build(?options ?devices)
  compile(?headers ?options ?devices)
  getInfo(param_name)
  getBuildInfo(param_name ?devices ?device_index)
Rindow\OpenCL\Kernel
  __construct(program name)
  setArg(arg_index arg_value ?dtype)
  enqueueNDRange(command_queue global_work_size ?local_work_size ?global_work_offset ?events ?wait_events)
  getInfo(param_name)
  getWorkGroupInfo(param_name ?devices)
Rindow\OpenCL\EventList
  __construct(?context)
  count()
  wait()
  move(events)
  copy(events)
  clear()
  setStatus(execution_status ?index)
Rindow\OpenCL\Buffer
  __construct(context size ?flags ?host_buffer ?host_offset ?dtype)
  dtype()
  value_size()
  bytes()
  getInfo(param_name)
  read(command_queue host_buffer ?size ?offset ?host_offset ?blocking_read ?events ?wait_events)
  write(command_queue host_buffer ?size ?offset ?host_offset ?blocking_write ?events ?wait_events)
  readRect(command_queue host_buffer region ?host_buffer_offset ?buffer_offset ?host_offset ?buffer_row_pitch ?buffer_slice_pitch ?host_row_pitch ?host_slice_pitch ?blocking_read ?events ?wait_events)
  writeRect(command_queue host_buffer region ?host_buffer_offset ?buffer_offset ?host_offset ?buffer_row_pitch ?buffer_slice_pitch ?host_row_pitch ?host_slice_pitch ?blocking_write ?events ?wait_events)
  fill(command_queue pattern_buffer ?size ?offset ?pattern_size ?pattern_offset ?events ?wait_events)
  copy(command_queue src_buffer ?size ?src_offset ?dst_offset ?events ?wait_events)
  copyRect(command_queue src_buffer region ?src_origin ?dst_origin ?src_row_pitch ?src_slice_pitch ?dst_row_pitch ?dst_slice_pitch ?events ?wait_events)
