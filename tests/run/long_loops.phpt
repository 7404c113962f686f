--TEST--
A long loop in OpenCL C runs to its end, or the next wait throws; a short one always works
--INI--
rindow_opencl.workarounds=CutsLoops
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, EventList, LocalMemory, Program, Value};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$source = '
    #define REPEAT(n) for (int i = 0; i < n; i++)
    typedef struct { uint factor; } Step;
    kernel __attribute__((reqd_work_group_size(2, 1, 1)))
    void k(global uint* out, int rounds, Step step, constant uint* start, local uint* shared) {
        uint x = *start, factor = step.factor;
        REPEAT(rounds) x = x * factor + i;
        REPEAT(rounds) x = x * factor + i;
        shared[get_local_id(0)] = x;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (get_local_id(0) != 0) return;
        *out = shared[1];
    }';
$kernel = Program::fromSource($context, $source)->kernel('k');
$out = zeros($context, 1, DType::uint32);
$step = Value::bytes(pack('L', 3));
$start = Buffer::fromArray($context, [1], DType::uint32);
foreach ([10, 40_000, 30_000] as $rounds) {
    for ($x = 1, $i = 0; $i < 2 * $rounds; $i++) {
        $x = ($x * 3 + $i % $rounds) & 0xffffffff;
    }
    $isCut = $rounds === 40_000 && isRusticlBefore(25) && str_contains(deviceName(), 'llvmpipe');
    foreach ([null, new EventList()] as $events) {
        $kernel->run($queue, 2, [$out, $rounds, $step, $start, new LocalMemory(8)], events: $events);
        $error = thrownBy(fn () => $events ? $events->wait() : $out->toArray($queue));
        show($isCut ? str_contains($error->getMessage(), 'kernel "k" are wrong') : $out->toArray($queue) === [$x]);
    }
}

echo "what cannot be watched\n";
($part = new Program($context, $source))->compile();
$linked = new Program($context, [$part], Program::TYPE_COMPILED_PROGRAM);
failsOnDevice(fn () => $linked->kernel('k')->run($queue, 2, [$out, 1, $step, $start, new LocalMemory(8)]));
fails(fn () => Program::fromSource($context, $source)->getBinaries());
show(count(Program::fromSource($context, 'kernel void k(global int* x) { *x = 1; } // for a while')->getBinaries()));
?>
--EXPECT--
true
true
true
true
true
true
what cannot be watched
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_OPERATION (-59): "<device>" ends loops after 65,535 rounds, and those of kernel "k" cannot be watched, since its program was linked; if they are short, set rindow_opencl.workarounds=-CutsLoops
OpenCLException: clGetProgramInfo failed with CL_INVALID_OPERATION (-59): the program has loops, which this driver can get wrong unseen in a binary; keep the source instead
1
