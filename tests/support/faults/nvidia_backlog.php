<?php

// Counts the waits before a CLBlast routine, on a driver that has NVIDIA's name.

namespace Rindow\OpenCL\Tests\Faults;

use Rindow\OpenCL\{CommandQueue, EventList, OpenCL};
use Rindow\OpenCL\CLBlast\Blas;

require __DIR__ . '/../workbench.php';
require __DIR__ . '/Shim.php';

$shim = Shim::posingAsNvidia();
[$context, $queue] = workbench();
$other = new CommandQueue($context);

$copy = function (string $when) use ($context, $queue, $shim): void {
    [$source, $target] = [intBuffer($context, [5, 6]), intBuffer($context, [0, 0])];
    $shim->newCalls();
    // A copy of integers compiles nothing.
    (new Blas())->copy(2, $source, 0, 1, $target, 0, 1, $queue);
    $waits = $shim->newCallCounts()['clFinish'] ?? 0;
    echo "$when: ", implode(' ', $target->toArray($queue)), "; clFinish $waits\n";
};

$copy('before any user event');
$other->marker(new EventList(), $gate = new EventList($context));
$copy('while one is unset');
$gate->setStatus(OpenCL::CL_COMPLETE);
$copy('once it is set');
$copy('after that');
