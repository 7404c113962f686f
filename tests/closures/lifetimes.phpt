--TEST--
run() keeps no argument alive, and a launch outlives all that it was given
--FILE--
<?php

use Rindow\OpenCL\{Buffer, ClosureKernel, EventList, OpenCL};

require __DIR__ . '/../support/closures.php';

$make = function (Buffer $captured): ClosureKernel {
    return new ClosureKernel(function (array $in, array $list, Closure $helper, array &$out) use ($captured): void {
        $out[0] = $helper($in[0] + $list[0] + $captured[0]);
    });
};
$kernel = $make($captured = bufferOf([100]));
$list = [20];
$args = [bufferOf([1]), &$list, fn (int $value) => $value * 2, $out = zeroed(1)];
$weak = array_map(WeakReference::create(...), [$args[0], $args[2], $captured, $kernel]);
$alive = fn () => show(array_map(fn ($reference) => $reference->get() !== null, $weak));

$kernel->run(queue(), 1, $args, wait_events: $gate = new EventList(queue()->getContext()));
$list[0] = -1;
unset($args, $captured);
$alive();
unset($kernel);
$alive();
$others = array_map(fn () => bufferOf([-1]), range(1, 8));
$gate->setStatus(OpenCL::CL_COMPLETE);
show($out->toArray(queue()));

echo "a cycle through the closure is collected\n";
$owner = new stdClass();
$owner->number = 5;
$owner->kernel = new ClosureKernel(fn (array &$out) => $out[0] = $owner->number);
show(resultsOf($owner->kernel, 1));
$weak = WeakReference::create($owner);
unset($owner);
gc_collect_cycles();
show($weak->get());
?>
--EXPECT--
[false,false,true,true]
[false,false,false,false]
[242]
a cycle through the closure is collected
[5]
null
