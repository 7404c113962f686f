<?xml version="1.0" encoding="UTF-8"?>
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://pear.php.net/dtd/package-2.0 http://pear.php.net/dtd/package-2.0.xsd">
 <name>rindow_opencl</name>
 <channel>pecl.php.net</channel>
 <summary>OpenCL for PHP: run kernels on GPUs and CPUs</summary>
 <description>
  Builds and runs OpenCL 1.1 to 3.0 kernels from PHP, with buffers, images, events and BLAS through CLBlast.
  Programs written for rindow_opencl 0.2 run unchanged.
 </description>
 <lead>
  <name>The rindow_opencl contributors</name>
  <user>rindow_opencl</user>
  <email></email>
  <active>yes</active>
 </lead>
 <date>2026-12-25</date>
 <version>
  <release>0.2.10</release>
  <api>0.2.10</api>
 </version>
 <stability>
  <release>beta</release>
  <api>beta</api>
 </stability>
 <license filesource="LICENSE">BSD-3-Clause</license>
 <notes>The first release of this implementation.</notes>
 <contents>
  <!-- tools/package writes this list. -->
  <dir name="/">
   <file name="LICENSE" role="doc"/>
   <file name="README.md" role="doc"/>
   <file name="config.m4" role="src"/>
   <file name="config.w32" role="src"/>
   <file name="docs/architecture.md" role="doc"/>
   <file name="docs/contributing.md" role="doc"/>
   <file name="docs/ini.md" role="doc"/>
   <file name="docs/install.md" role="doc"/>
   <file name="docs/reference.md" role="doc"/>
   <file name="docs/troubleshooting.md" role="doc"/>
   <file name="docs/tutorial.md" role="doc"/>
   <file name="examples/devices.php" role="doc"/>
   <file name="examples/knn-server.php" role="doc"/>
   <file name="examples/knn.php" role="doc"/>
   <file name="examples/saxpy.php" role="doc"/>
   <file name="examples/support/FashionMnist.php" role="doc"/>
   <file name="examples/support/NearestNeighbour.php" role="doc"/>
   <file name="examples/support/knn.cl" role="doc"/>
   <file name="examples/support/options.php" role="doc"/>
   <file name="include/Rindow/OpenCL/Buffer.h" role="src"/>
   <file name="include/Rindow/OpenCL/CommandQueue.h" role="src"/>
   <file name="include/Rindow/OpenCL/EventList.h" role="src"/>
   <file name="include/Rindow/OpenCL/HostBuffer.h" role="src"/>
   <file name="php_rindow_opencl.h" role="src"/>
   <file name="src/arginfo/Blas_arginfo.h" role="src"/>
   <file name="src/arginfo/Buffer_arginfo.h" role="src"/>
   <file name="src/arginfo/BuildException_arginfo.h" role="src"/>
   <file name="src/arginfo/CommandQueue_arginfo.h" role="src"/>
   <file name="src/arginfo/Context_arginfo.h" role="src"/>
   <file name="src/arginfo/DType_arginfo.h" role="src"/>
   <file name="src/arginfo/DeviceList_arginfo.h" role="src"/>
   <file name="src/arginfo/EventList_arginfo.h" role="src"/>
   <file name="src/arginfo/HostBuffer_arginfo.h" role="src"/>
   <file name="src/arginfo/Image_arginfo.h" role="src"/>
   <file name="src/arginfo/Kernel_arginfo.h" role="src"/>
   <file name="src/arginfo/LocalMemory_arginfo.h" role="src"/>
   <file name="src/arginfo/MappedBuffer_arginfo.h" role="src"/>
   <file name="src/arginfo/Math_arginfo.h" role="src"/>
   <file name="src/arginfo/OpenCLException_arginfo.h" role="src"/>
   <file name="src/arginfo/OpenCL_arginfo.h" role="src"/>
   <file name="src/arginfo/Pipe_arginfo.h" role="src"/>
   <file name="src/arginfo/PlatformList_arginfo.h" role="src"/>
   <file name="src/arginfo/Program_arginfo.h" role="src"/>
   <file name="src/arginfo/Sampler_arginfo.h" role="src"/>
   <file name="src/arginfo/SvmBuffer_arginfo.h" role="src"/>
   <file name="src/arginfo/Value_arginfo.h" role="src"/>
   <file name="src/cl/api.cpp" role="src"/>
   <file name="src/cl/api.hpp" role="src"/>
   <file name="src/cl/binary.cpp" role="src"/>
   <file name="src/cl/binary.hpp" role="src"/>
   <file name="src/cl/completion.cpp" role="src"/>
   <file name="src/cl/completion.hpp" role="src"/>
   <file name="src/cl/context.cpp" role="src"/>
   <file name="src/cl/context.hpp" role="src"/>
   <file name="src/cl/device.cpp" role="src"/>
   <file name="src/cl/device.hpp" role="src"/>
   <file name="src/cl/device_choice.cpp" role="src"/>
   <file name="src/cl/device_choice.hpp" role="src"/>
   <file name="src/cl/dtype.cpp" role="src"/>
   <file name="src/cl/dtype.hpp" role="src"/>
   <file name="src/cl/error.cpp" role="src"/>
   <file name="src/cl/error.hpp" role="src"/>
   <file name="src/cl/events.cpp" role="src"/>
   <file name="src/cl/events.hpp" role="src"/>
   <file name="src/cl/executable.cpp" role="src"/>
   <file name="src/cl/executable.hpp" role="src"/>
   <file name="src/cl/gates.cpp" role="src"/>
   <file name="src/cl/gates.hpp" role="src"/>
   <file name="src/cl/grid.cpp" role="src"/>
   <file name="src/cl/grid.hpp" role="src"/>
   <file name="src/cl/handle.hpp" role="src"/>
   <file name="src/cl/host_memory.cpp" role="src"/>
   <file name="src/cl/host_memory.hpp" role="src"/>
   <file name="src/cl/image_shape.cpp" role="src"/>
   <file name="src/cl/image_shape.hpp" role="src"/>
   <file name="src/cl/in_flight.cpp" role="src"/>
   <file name="src/cl/in_flight.hpp" role="src"/>
   <file name="src/cl/info_table.cpp" role="src"/>
   <file name="src/cl/info_table.hpp" role="src"/>
   <file name="src/cl/kernel.cpp" role="src"/>
   <file name="src/cl/kernel.hpp" role="src"/>
   <file name="src/cl/mapping.cpp" role="src"/>
   <file name="src/cl/mapping.hpp" role="src"/>
   <file name="src/cl/memory.cpp" role="src"/>
   <file name="src/cl/memory.hpp" role="src"/>
   <file name="src/cl/opencl.hpp" role="src"/>
   <file name="src/cl/persistent_store.hpp" role="src"/>
   <file name="src/cl/pool.cpp" role="src"/>
   <file name="src/cl/pool.hpp" role="src"/>
   <file name="src/cl/program.cpp" role="src"/>
   <file name="src/cl/program.hpp" role="src"/>
   <file name="src/cl/program_cache.cpp" role="src"/>
   <file name="src/cl/program_cache.hpp" role="src"/>
   <file name="src/cl/query.hpp" role="src"/>
   <file name="src/cl/queue.cpp" role="src"/>
   <file name="src/cl/queue.hpp" role="src"/>
   <file name="src/cl/quirks.hpp" role="src"/>
   <file name="src/cl/range.cpp" role="src"/>
   <file name="src/cl/range.hpp" role="src"/>
   <file name="src/cl/record.cpp" role="src"/>
   <file name="src/cl/record.hpp" role="src"/>
   <file name="src/cl/settings.hpp" role="src"/>
   <file name="src/cl/signature.cpp" role="src"/>
   <file name="src/cl/signature.hpp" role="src"/>
   <file name="src/cl/source_file.cpp" role="src"/>
   <file name="src/cl/source_file.hpp" role="src"/>
   <file name="src/cl/staging.cpp" role="src"/>
   <file name="src/cl/staging.hpp" role="src"/>
   <file name="src/cl/svm.cpp" role="src"/>
   <file name="src/cl/svm.hpp" role="src"/>
   <file name="src/cl/system.hpp" role="src"/>
   <file name="src/cl/system_posix.cpp" role="src"/>
   <file name="src/cl/system_windows.cpp" role="src"/>
   <file name="src/cl/thread_state.cpp" role="src"/>
   <file name="src/cl/thread_state.hpp" role="src"/>
   <file name="src/cl/trace.cpp" role="src"/>
   <file name="src/cl/trace.hpp" role="src"/>
   <file name="src/classes/arguments.cpp" role="src"/>
   <file name="src/classes/arguments.hpp" role="src"/>
   <file name="src/classes/buffer.cpp" role="src"/>
   <file name="src/classes/buffer.hpp" role="src"/>
   <file name="src/classes/buffer_rects.cpp" role="src"/>
   <file name="src/classes/buffer_transfers.cpp" role="src"/>
   <file name="src/classes/classes.hpp" role="src"/>
   <file name="src/classes/command.cpp" role="src"/>
   <file name="src/classes/command.hpp" role="src"/>
   <file name="src/classes/command_queue.cpp" role="src"/>
   <file name="src/classes/command_queue.hpp" role="src"/>
   <file name="src/classes/constants.cpp" role="src"/>
   <file name="src/classes/context.cpp" role="src"/>
   <file name="src/classes/context.hpp" role="src"/>
   <file name="src/classes/device_list.cpp" role="src"/>
   <file name="src/classes/device_list.hpp" role="src"/>
   <file name="src/classes/elements.cpp" role="src"/>
   <file name="src/classes/elements.hpp" role="src"/>
   <file name="src/classes/event_list.cpp" role="src"/>
   <file name="src/classes/event_list.hpp" role="src"/>
   <file name="src/classes/exceptions.cpp" role="src"/>
   <file name="src/classes/exceptions.hpp" role="src"/>
   <file name="src/classes/host_access.cpp" role="src"/>
   <file name="src/classes/host_access.hpp" role="src"/>
   <file name="src/classes/host_buffer.cpp" role="src"/>
   <file name="src/classes/host_buffer.hpp" role="src"/>
   <file name="src/classes/host_buffer_access.cpp" role="src"/>
   <file name="src/classes/host_buffer_stream.cpp" role="src"/>
   <file name="src/classes/image.cpp" role="src"/>
   <file name="src/classes/image.hpp" role="src"/>
   <file name="src/classes/image_transfers.cpp" role="src"/>
   <file name="src/classes/info.cpp" role="src"/>
   <file name="src/classes/info.hpp" role="src"/>
   <file name="src/classes/kernel.cpp" role="src"/>
   <file name="src/classes/kernel.hpp" role="src"/>
   <file name="src/classes/kernel_arguments.cpp" role="src"/>
   <file name="src/classes/kernel_arguments.hpp" role="src"/>
   <file name="src/classes/local_memory.cpp" role="src"/>
   <file name="src/classes/local_memory.hpp" role="src"/>
   <file name="src/classes/mapped_buffer.cpp" role="src"/>
   <file name="src/classes/mapped_buffer.hpp" role="src"/>
   <file name="src/classes/memory.cpp" role="src"/>
   <file name="src/classes/memory.hpp" role="src"/>
   <file name="src/classes/pipe.cpp" role="src"/>
   <file name="src/classes/pipe.hpp" role="src"/>
   <file name="src/classes/platform_list.cpp" role="src"/>
   <file name="src/classes/platform_list.hpp" role="src"/>
   <file name="src/classes/program.cpp" role="src"/>
   <file name="src/classes/program.hpp" role="src"/>
   <file name="src/classes/sampler.cpp" role="src"/>
   <file name="src/classes/sampler.hpp" role="src"/>
   <file name="src/classes/svm_buffer.cpp" role="src"/>
   <file name="src/classes/value.cpp" role="src"/>
   <file name="src/classes/value.hpp" role="src"/>
   <file name="src/clblast/blas.cpp" role="src"/>
   <file name="src/clblast/classes.hpp" role="src"/>
   <file name="src/clblast/dispatch.hpp" role="src"/>
   <file name="src/clblast/invocation.cpp" role="src"/>
   <file name="src/clblast/invocation.hpp" role="src"/>
   <file name="src/clblast/launch.cpp" role="src"/>
   <file name="src/clblast/launch.hpp" role="src"/>
   <file name="src/clblast/library.cpp" role="src"/>
   <file name="src/clblast/library.hpp" role="src"/>
   <file name="src/clblast/math.cpp" role="src"/>
   <file name="src/clblast/operands.hpp" role="src"/>
   <file name="src/clblast/workspace.cpp" role="src"/>
   <file name="src/clblast/workspace.hpp" role="src"/>
   <file name="src/module.cpp" role="src"/>
   <file name="src/module.hpp" role="src"/>
   <file name="src/settings.cpp" role="src"/>
   <file name="src/support/function_ref.hpp" role="src"/>
   <file name="src/support/text.cpp" role="src"/>
   <file name="src/support/text.hpp" role="src"/>
   <file name="src/zend/boundary.cpp" role="src"/>
   <file name="src/zend/boundary.hpp" role="src"/>
   <file name="src/zend/call.cpp" role="src"/>
   <file name="src/zend/call.hpp" role="src"/>
   <file name="src/zend/engine.hpp" role="src"/>
   <file name="src/zend/gd.cpp" role="src"/>
   <file name="src/zend/gd.hpp" role="src"/>
   <file name="src/zend/object.cpp" role="src"/>
   <file name="src/zend/object.hpp" role="src"/>
   <file name="src/zend/stream.cpp" role="src"/>
   <file name="src/zend/stream.hpp" role="src"/>
   <file name="src/zend/value.cpp" role="src"/>
   <file name="src/zend/value.hpp" role="src"/>
   <file name="stubs/Blas.stub.php" role="doc"/>
   <file name="stubs/Buffer.stub.php" role="doc"/>
   <file name="stubs/BuildException.stub.php" role="doc"/>
   <file name="stubs/CommandQueue.stub.php" role="doc"/>
   <file name="stubs/Context.stub.php" role="doc"/>
   <file name="stubs/DType.stub.php" role="doc"/>
   <file name="stubs/DeviceList.stub.php" role="doc"/>
   <file name="stubs/EventList.stub.php" role="doc"/>
   <file name="stubs/HostBuffer.stub.php" role="doc"/>
   <file name="stubs/Image.stub.php" role="doc"/>
   <file name="stubs/Kernel.stub.php" role="doc"/>
   <file name="stubs/LocalMemory.stub.php" role="doc"/>
   <file name="stubs/MappedBuffer.stub.php" role="doc"/>
   <file name="stubs/Math.stub.php" role="doc"/>
   <file name="stubs/OpenCL.stub.php" role="doc"/>
   <file name="stubs/OpenCLException.stub.php" role="doc"/>
   <file name="stubs/Pipe.stub.php" role="doc"/>
   <file name="stubs/PlatformList.stub.php" role="doc"/>
   <file name="stubs/Program.stub.php" role="doc"/>
   <file name="stubs/Sampler.stub.php" role="doc"/>
   <file name="stubs/SvmBuffer.stub.php" role="doc"/>
   <file name="stubs/Value.stub.php" role="doc"/>
   <file name="tests/docs/examples_have_tests.phpt" role="test"/>
   <file name="tests/docs/ini.phpt" role="test"/>
   <file name="tests/docs/readme.phpt" role="test"/>
   <file name="tests/docs/tutorial.phpt" role="test"/>
   <file name="tests/examples/devices.phpt" role="test"/>
   <file name="tests/examples/knn-server.phpt" role="test"/>
   <file name="tests/examples/knn.phpt" role="test"/>
   <file name="tests/examples/knn_error.phpt" role="test"/>
   <file name="tests/examples/knn_fashion_mnist.phpt" role="test"/>
   <file name="tests/examples/knn_search.phpt" role="test"/>
   <file name="tests/examples/saxpy.phpt" role="test"/>
   <file name="tests/fuzz/views_in_copies.phpt" role="test"/>
   <file name="tests/lifetimes/dropped_arguments.phpt" role="test"/>
   <file name="tests/lifetimes/dropped_host_memory.phpt" role="test"/>
   <file name="tests/lifetimes/dropped_image.phpt" role="test"/>
   <file name="tests/lifetimes/dropped_svm.phpt" role="test"/>
   <file name="tests/lifetimes/endless_waits.phpt" role="test"/>
   <file name="tests/lifetimes/exit_in_first_launch.phpt" role="test"/>
   <file name="tests/lifetimes/failed_events.phpt" role="test"/>
   <file name="tests/lifetimes/flat_memory.phpt" role="test"/>
   <file name="tests/lifetimes/lists_into_themselves.phpt" role="test"/>
   <file name="tests/lifetimes/mapped_views.phpt" role="test"/>
   <file name="tests/lifetimes/memory_limit.phpt" role="test"/>
   <file name="tests/lifetimes/out_of_order_gates.phpt" role="test"/>
   <file name="tests/lifetimes/sudden_ends.phpt" role="test"/>
   <file name="tests/lifetimes/time_limit.phpt" role="test"/>
   <file name="tests/lifetimes/two_user_events.phpt" role="test"/>
   <file name="tests/lifetimes/user_events.phpt" role="test"/>
   <file name="tests/math-matrix/factory.phpt" role="test"/>
   <file name="tests/math-matrix/host_buffers.phpt" role="test"/>
   <file name="tests/math-matrix/host_buffers_error.phpt" role="test"/>
   <file name="tests/math-matrix/slot_taken.phpt" role="test"/>
   <file name="tests/math-matrix/slot_vacant.phpt" role="test"/>
   <file name="tests/processes/fork_after_use.phpt" role="test"/>
   <file name="tests/processes/fork_before_use.phpt" role="test"/>
   <file name="tests/support/common.php" role="test"/>
   <file name="tests/support/fastcgi.php" role="test"/>
   <file name="tests/support/features.php" role="test"/>
   <file name="tests/support/fpm.php" role="test"/>
   <file name="tests/support/idx.php" role="test"/>
   <file name="tests/support/kernels/arguments.cl" role="test"/>
   <file name="tests/support/kernels/images.cl" role="test"/>
   <file name="tests/support/manual.php" role="test"/>
   <file name="tests/support/math-matrix/declarations/ffi.php" role="test"/>
   <file name="tests/support/math-matrix/declarations/math-matrix.php" role="test"/>
   <file name="tests/support/math-matrix/declarations/neuralnetworks.php" role="test"/>
   <file name="tests/support/math-matrix/declarations/polite-math.php" role="test"/>
   <file name="tests/support/math-matrix/libraries.php" role="test"/>
   <file name="tests/support/math-matrix/phpunit-bootstrap.php" role="test"/>
   <file name="tests/support/process.php" role="test"/>
   <file name="tests/support/scripts/sudden_end.php" role="test"/>
   <file name="tests/support/scripts/traced.php" role="test"/>
   <file name="tests/support/spirv.php" role="test"/>
   <file name="tests/support/sudden_end.php" role="test"/>
   <file name="tests/support/trace.php" role="test"/>
   <file name="tests/support/workbench.php" role="test"/>
  </dir>
 </contents>
 <dependencies>
  <required>
   <php>
    <min>8.1.0</min>
   </php>
   <pearinstaller>
    <min>1.10.0</min>
   </pearinstaller>
  </required>
 </dependencies>
 <providesextension>rindow_opencl</providesextension>
 <extsrcrelease/>
</package>
