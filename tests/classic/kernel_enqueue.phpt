--TEST--
Kernel::enqueueNDRange over one to three dimensions, with groups and offsets
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, Kernel};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$kernel = new Kernel(classicProgram($context), 'coordinates');
$launch = function (array $global, ?array ...$more) use ($context, $queue, $kernel) {
    $out = new Buffer($context, 4 * array_product($global));
    $kernel->setArg(0, $out);
    $kernel->enqueueNDRange($queue, $global, ...$more);
    show(contents($queue, $out));
};

$launch([2]);
$launch([2, 2], [2, 1]);
$launch([2, 2, 2], [2, 1, 1]);
echo "offsets, 0 among them\n";
$launch([2], null, [0]);
$launch([2], null, [5]);
$launch([2, 1, 2], [2, 1, 1], [1, 0, 3]);
?>
--EXPECT--
[0,1]
[0,1,10,11]
[0,1,10,11,100,101,110,111]
offsets, 0 among them
[0,1]
[5,6]
[301,302,401,402]
