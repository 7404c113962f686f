--TEST--
A command that still runs on a dropped buffer never reaches the buffer's next owner
--INI--
rindow_opencl.workarounds=-CutsLoops
rindow_opencl.pool_size=256M
rindow_opencl.pool_buffers=1024
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, OpenCL, Program};

/** Takes the next buffer of 8 bytes, stores 2 in it, and tells what it holds once $finish has ended all work. */
function nextOwnerSees(CommandQueue $queue, callable $finish, ?Buffer $next = null): int
{
    $next ??= new Buffer($queue->getContext(), 8);
    $next->write($queue, HostBuffer::fromArray([2, 2], DType::int32));
    $finish();
    return $next->toArray($queue)[0];
}

$context = Context::create();
$program = Program::fromSource($context, SPEED_SOURCE);
$hits = fn () => $context->getPoolStats()['hits'];
$first = new CommandQueue($context);

echo "One in-order queue reuses at once:\n";
storeLate($program, $first, new Buffer($context, 8), 1);
show([nextOwnerSees($first, $first->finish(...)), $hits()]);

echo "A second queue appears after the reuse:\n";
storeLate($program, $first, new Buffer($context, 8), 1);
$next = new Buffer($context, 8);
$second = new CommandQueue($context);
show(nextOwnerSees($second, $first->finish(...), $next));
unset($next);

echo "Two queues:\n";
storeLate($program, $first, new Buffer($context, 8), 1);
show(nextOwnerSees($second, $first->finish(...)));

echo "The busy queue has been dropped:\n";
$context->trimPool();
$done = new EventList();
$third = new CommandQueue($context);
$buffer = new Buffer($context, 8);
storeLate($program, $third, $buffer, 1);
$third->marker($done);
unset($third, $buffer);
show(nextOwnerSees($second, $done->wait(...)));

echo "A user event holds the command back, and the buffer stays out of use:\n";
$context->trimPool();
$before = $hits();
$gate = new EventList($context);
$ones = HostBuffer::fromArray([1, 1], DType::int32);
(new Buffer($context, 8))->write($first, $ones, blocking_write: false, wait_events: $gate);
$open = function () use ($gate, $first): void {
    $gate->setStatus(OpenCL::CL_COMPLETE);
    $first->finish();
};
show([nextOwnerSees($second, $open), $hits() - $before]);

echo "Once every queue is idle it is reused:\n";
$first->finish();
$second->finish();
// The dropped queue cannot be waited for, and its driver thread may still be busy.
$taken = [];
eventually(function () use ($context, $hits, $before, &$taken): bool {
    $taken[] = new Buffer($context, 8);
    return $hits() - $before === 2;
});
show($hits() - $before);
?>
--EXPECT--
One in-order queue reuses at once:
[2,1]
A second queue appears after the reuse:
2
Two queues:
2
The busy queue has been dropped:
2
A user event holds the command back, and the buffer stays out of use:
[2,0]
Once every queue is idle it is reused:
2
