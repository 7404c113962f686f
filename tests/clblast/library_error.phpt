--TEST--
Without CLBlast its classes say what to install, and the rest works
--INI--
rindow_opencl.clblast_library={PWD}/no-such-library
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};
use Rindow\OpenCL\CLBlast\{Blas, Math};

fails(fn () => new Blas());
fails(fn () => new Math());
$queue = new CommandQueue(Context::create());
show(Buffer::fromArray($queue->getContext(), [1, 2], DType::int32)->toArray($queue));
?>
--EXPECTF--
OpenCLException: Opening CLBlast failed with CL_INVALID_OPERATION (-59): %s; install CLBlast 1.5 or later (libclblast1 on Debian and Ubuntu), or set rindow_opencl.clblast_library to its path
OpenCLException: Opening CLBlast failed with CL_INVALID_OPERATION (-59): %s; install CLBlast 1.5 or later (libclblast1 on Debian and Ubuntu), or set rindow_opencl.clblast_library to its path
[1,2]
