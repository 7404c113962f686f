--TEST--
Every transfer uses the memory of another extension's host buffer, without a copy
--SKIPIF--
<?php

require __DIR__ . '/../support/interop/probe.php';
skipUnlessProbeBuilds();
?>
--FILE--
<?php

require __DIR__ . '/../support/interop/probe.php';
require __DIR__ . '/../support/interop/transfers.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};

loadProbe();
checkTransfers(fn (int $size) => probe_host($size, DType::int32, 4), probe_bytes(...));

$queue = new CommandQueue(Context::create());
$buffer = new Buffer($queue->getContext(), 16);
// A buffer whose constructor never ran has the signature, and no memory.
fails(fn () => $buffer->write($queue, new ProbeHost()));
// Another extension's object, with other data in front of it.
fails(fn () => $buffer->write($queue, new DateTime()));
?>
--EXPECTF--
bufferTransfers: 7
inPlaceTransfers: 3
optionalTransfers: %d
%sException: %s
TypeError: Rindow\OpenCL\Buffer::write(): Argument #2 ($host_buffer) must %s
exit 0
