--TEST--
Kernel::setArg: numbers of each dtype, local memory and null pointers
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, Kernel};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$program = classicProgram($context);

$out = new Buffer($context, 9 * 8);
$kernel = new Kernel($program, 'scalars');
$kernel->setArg(0, $out);
$scalars = function (int|float ...$values) use ($queue, $kernel, $out) {
    $names = ['int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64', 'float32'];
    foreach ($values as $i => $value) {
        $kernel->setArg($i + 1, $value, constant(DType::class . "::$names[$i]"));
    }
    $kernel->enqueueNDRange($queue, [1]);
    show(contents($queue, $out, DType::int64));
};
$scalars(127, 255, 32767, 65535, 2147483647, 4294967295, PHP_INT_MAX, PHP_INT_MAX, 2.25);
$scalars(-128, 0, -32768, 0, -2147483648, 0, PHP_INT_MIN, 0, -3);
echo "ints wrap as in C\n";
$scalars(255, -1, 1.0, -1, -1.0, -1, 1e10, -1, 0.5);
echo "arguments stay set\n";
$scalars(5);

echo "local memory\n";
$sums = new Buffer($context, 8);
$kernel = new Kernel($program, 'group_sums');
$kernel->setArg(0, Buffer::fromArray($context, range(1, 8), DType::int32));
$kernel->setArg(1, $sums);
$kernel->setArg(2, null, 16);
$kernel->enqueueNDRange($queue, [8], [4]);
show(contents($queue, $sums));

echo "null pointers\n";
$result = new Buffer($context, 4);
$kernel = new Kernel($program, 'value_or_default');
$kernel->setArg(0, $result);
foreach ([[null], [$sums], [null, null], [$sums, DType::int32], [null, 0]] as $arguments) {
    $kernel->setArg(1, ...$arguments);
    $kernel->enqueueNDRange($queue, [1], [1]);
    show(contents($queue, $result));
}
?>
--EXPECT--
[127,255,32767,65535,2147483647,4294967295,9223372036854775807,9223372036854775807,9]
[-128,0,-32768,0,-2147483648,0,-9223372036854775808,0,-12]
ints wrap as in C
[-1,255,1,65535,-1,4294967295,10000000000,-1,2]
arguments stay set
[5,255,1,65535,-1,4294967295,10000000000,-1,2]
local memory
[10,26]
null pointers
[-1]
[10]
[-1]
[10]
[-1]
