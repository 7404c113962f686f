--TEST--
After a raw binary or a library, which may lose names and types, pointers are still told from numbers
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, LocalMemory, OpenCL, Program};

require __DIR__ . '/../support/parameters.php';

$context = Context::create();
$queue = new CommandQueue($context);
$raw = Program::fromSource($context, MIX_SOURCE, '-DX')->getInfo(OpenCL::CL_PROGRAM_BINARIES);
$object = compiled($context, MIX_SOURCE, '-DX');
$library = new Program($context, [$object], Program::TYPE_COMPILED_PROGRAM, null, '-create-library');
$linked = new Program($context, [$library], Program::TYPE_COMPILED_PROGRAM);

foreach ([Program::fromBinaries($context, $raw), $linked] as $program) {
    $kernel = $program->kernel('mix_all');
    $out = new Buffer($context, 8);
    fails(fn () => $kernel->enqueueNDRange($queue, [1]));
    fails(fn () => $kernel->setArg(0, 4096, DType::int64));
    fails(fn () => $kernel->setArg(1, $queue));
    fails(fn () => $kernel->setArg(2, null, 1 << 30));
    fails(fn () => $kernel->setArg(3, $out));

    $kernel->setArgs($out, Buffer::fromArray($context, [100], DType::int32), new LocalMemory(4));
    $kernel->setArg(3, 20, DType::int64);
    $kernel->setArg(4, 3, DType::int32);
    $kernel->enqueueNDRange($queue, [1]);
    show(contents($queue, $out, DType::int64));
}
?>
--EXPECTF--
OpenCLException: %s parameter 0 (%s) of kernel "mix_all" is not set
InvalidArgumentException: %s parameter 0 (%s) of kernel "mix_all" must be a Buffer%s
InvalidArgumentException: %s parameter 1 (%s) of kernel "mix_all" must be a Buffer%s
InvalidArgumentException: %s parameter 2 (%s) of kernel "mix_all" must take at most %s
InvalidArgumentException: %s parameter 3 (%s) of kernel "mix_all" must be %s, Buffer given
[123]
OpenCLException: %s parameter 0 (%s) of kernel "mix_all" is not set
InvalidArgumentException: %s parameter 0 (%s) of kernel "mix_all" must be a Buffer%s
InvalidArgumentException: %s parameter 1 (%s) of kernel "mix_all" must be a Buffer%s
InvalidArgumentException: %s parameter 2 (%s) of kernel "mix_all" must take at most %s
InvalidArgumentException: %s parameter 3 (%s) of kernel "mix_all" must be %s, Buffer given
[123]
