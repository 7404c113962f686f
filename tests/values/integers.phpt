--TEST--
Every integer parameter of every method refuses negative, huge and wrapping values
--FILE--
<?php

require __DIR__ . '/../support/objects.php';

// Some of these values are valid here, or are of no account in the sample call.
$unbounded = [
    'Buffer::__construct $host_offset', 'Context::trimPool $keep_bytes', 'EventList::setStatus $execution_status',
    'HostBuffer::offsetExists $offset', 'Kernel::run $offset', 'Kernel::setArg $dtype', 'Value::of $value',
    'LocalMemory::__construct $bytes', 'ClosureKernel::run $offset', 'ClosureKernel::simulate $offset',
    'DeviceArray::offsetExists $offset', 'DeviceArray::round $precision', 'CommandQueue::setHostLimit $elements',
    'DeviceArray::diagonal $offset', 'DeviceArray::trace $offset', 'DeviceArray::diff $n', 'DeviceArray::interp $x',
];
// Any int may be an element, a seed, a diagonal or a shift.
$anyInt = '/^DeviceArray::\w+ \$(values?|others?|start|stop|step|min|max|mask|then|else|initial|seed|ddof|real|imag'
    . '|diagonal|shift)$/';

$samples = new Samples();
$tried = 0;
foreach ($samples->methods() as $label => $method) {
    foreach ($method->getParameters() as $parameter) {
        $what = "$label \$$parameter->name";
        if (!preg_match('/\bint\b/', (string) $parameter->getType()) && $parameter->name !== 'offset') {
            continue;
        }
        if (preg_match($anyInt, $what) || $parameter->isVariadic()) {
            continue;
        }
        // A pitch counts only where there are rows and slices.
        $block = str_ends_with($label, 'Rect') ? ['region' => [4, 2, 2]] : [];
        foreach ([-7, PHP_INT_MIN, PHP_INT_MAX, 1 << 62, (1 << 62) + 4] as $value) {
            $tried++;
            $error = thrownBy(fn () => $samples->call($method, [$parameter->name => $value] + $block));
            if (!$error instanceof Exception && !in_array($what, $unbounded, true)) {
                echo "$what = $value: ", $error?->getMessage() ?? 'accepted', "\n";
            }
        }
    }
}
$samples->queue->finish();
show($tried > 400);
?>
--EXPECT--
true
