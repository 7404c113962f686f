--TEST--
Behind a user event the host goes on with what it has, and no element is lost whether the event is set or fails
--INI--
rindow_opencl.host_limit=64
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, EventList, OpenCL, Program};

require __DIR__ . '/../support/arrays.php';

$program = Program::fromSource(queue()->getContext(), <<<'CL'
    kernel void add(global const long* from, global long* to) { to[get_global_id(0)] += from[get_global_id(0)]; }
    CL);
$add = $program->kernel('add');
$hold = function (): EventList {
    queue()->marker(null, $gate = new EventList(queue()->getContext()));
    return $gate;
};
$wouldWait = fn (callable $call) => str_contains(thrownBy($call)?->getMessage() ?? '', 'would wait forever');
$large = fn () => DeviceArray::ones(20_000, DType::int64)->evaluate();

echo "small work whose inputs are on the host needs no device\n";
$small = arrayOf([3, 1, 2]);
$gate = $hold();
$small[0] = 4;
show([($small * 2)->sort(), $small->sum(), $small[0]]);
$gate->setStatus(OpenCL::CL_COMPLETE);

echo "small work on what a held kernel writes is queued behind it\n";
[$from, $to] = [arrayOf([1, 2, 3]), arrayOf([10, 20, 30])];
$gate = $hold();
$add->run(queue(), 3, [$from, $to]);
$from[0] = 100;
$doubled = ($to * 2)->evaluate();
$to[1] = 0;
show([$wouldWait(fn () => $to[0]), $wouldWait($doubled->toArray(...))]);
$gate->setStatus(OpenCL::CL_COMPLETE);
show([$from, $to, $doubled]);

echo "elements that are written before, between and after held steps\n";
$array = $large();
$array[3] = 7;
$gate = $hold();
$early = ($array + 1)->evaluate();
[$array[3], $array[15_000]] = [8, 9];
$late = ($array + 1)->evaluate();
show($wouldWait(fn () => $late[3]));
$gate->setStatus(OpenCL::CL_COMPLETE);
$array[4] = 2;
show([[$early[3], $early[15_000]], [$late[3], $late[4], $late[15_000]], $array->sum() - 20_000]);

echo "a failed event loses nothing that was written before it\n";
[$array, $from, $to] = [$large(), arrayOf([1, 2, 3]), arrayOf([10, 20, 30])];
[$array[3], $array[15_000], $from[0]] = [7, 9, 5];
queue()->finish();
$gate = $hold();
($array + 1)->evaluate();
$add->run(queue(), 3, [$from, $to]);
$gate->setStatus(-1);
thrownBy(queue()->finish(...));
show([$array[3], $array[15_000], $array->sum() - 20_000, $from]);
$add->run(queue(), 3, [$from, $sums = arrayOf([0, 0, 0])]);
// Whether a command behind a failed one runs is up to the driver.
show([$sums, in_array($to->toArray(), [[10, 20, 30], [15, 22, 33]], true)]);
?>
--EXPECT--
small work whose inputs are on the host needs no device
[[2,4,8],7,4]
small work on what a held kernel writes is queued behind it
[true,true]
[[100,2,3],[11,0,33],[22,44,66]]
elements that are written before, between and after held steps
true
[[8,2],[9,2,10],16]
a failed event loses nothing that was written before it
[7,9,14,[5,2,3]]
[[5,2,3],true]
