--TEST--
A mapped view outlives its buffer and queue, and is not unmapped under work that uses it
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, OpenCL};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
$context = Context::create();
$queue = new CommandQueue($context);

echo "owners dropped\n";
$view = intBuffer($context)->map(new CommandQueue($context));
$bystander = intBuffer($context, [0, 0, 0, 0]);
$view[0] = 9;
show([$view->toArray(), $bystander->toArray($queue)]);

echo "view dropped\n";
$buffer = intBuffer($context);
$buffer->map($queue)[1] = 20;
show($buffer->toArray($queue));

echo "unmapped in a loop over it\n";
fails(function () use ($view) {
    foreach ($view as $value) {
        $view->unmap();
    }
});

echo "unmapped while another queue is to read from it\n";
$values = range(1, 1 << 16);
$view = intBuffer($context, $values)->map(new CommandQueue($context));
$target = new Buffer($context, 4 << 16);
$gate = new EventList($context);
$target->write($queue, $view, blocking_write: false, wait_events: $gate);
try {
    $view->unmap();
} catch (LogicException | RuntimeException) {
    // Refusing and deferring are both safe.
}
unset($view);
$context->trimPool();
$gate->setStatus(OpenCL::CL_COMPLETE);
show($target->toArray($queue) === $values);

echo "pinned memory after its context\n";
$pinned = HostBuffer::pinned(Context::create(), 4, DType::int32);
$pinned[3] = 5;
show($pinned->toArray());
?>
--EXPECTF--
owners dropped
[[9,2,3,4],[0,0,0,0]]
view dropped
[1,20,3,4]
unmapped in a loop over it
LogicException: %s
unmapped while another queue is to read from it
true
pinned memory after its context
[0,0,0,5]
