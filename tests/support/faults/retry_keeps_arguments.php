<?php

use Rindow\OpenCL\OpenCL;
use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../common.php';
require __DIR__ . '/../workbench.php';
require __DIR__ . '/Shim.php';

$shim = new Shim();
[$context, $queue, $program] = workbench();
[$mine, $theirs, $kernel] = [intBuffer($context, [1, 2]), intBuffer($context, [3, 4]), $program->kernel('add')];
$cycle = new class (fn () => $kernel->run($queue, 2, [$theirs, 100])) {
    public object $self;

    public function __construct(private Closure $atTheEnd)
    {
        $this->self = $this;
    }

    public function __destruct()
    {
        ($this->atTheEnd)();
    }
};
unset($cycle);
$shim->fail('clEnqueueNDRangeKernel', 1, 2, OpenCL::CL_MEM_OBJECT_ALLOCATION_FAILURE);
$kernel->run($queue, 2, [$mine, 10]);
show([$mine->toArray($queue), $theirs->toArray($queue)]);
