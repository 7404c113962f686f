--TEST--
One kernel writes a program-scope variable and another reads it
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('program-scope variables');
?>
--INI--
rindow_opencl.cache=1
--FILE--
<?php

use Rindow\OpenCL\{OpenCL, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$source = '
    global int counter = 100;
    global int primes[4] = {2, 3, 5, 7};

    kernel void add(int amount) { counter += amount; primes[3] += amount; }
    kernel void report(global int* out) { out[0] = counter; for (int i = 0; i < 4; i++) out[1 + i] = primes[i]; }';
// A source that no cache knows yet: storing its first build would cost PoCL the initialisers.
$source .= ' typedef int unique_' . uniqid() . ';';
$program = Program::fromSource($context, $source, newestDialect());
$report = function (Program $program) use ($context, $queue) {
    $out = zeros($context, 5);
    $program->kernel('report')->run($queue, 1, [$out]);
    show($out->toArray($queue));
};

$report($program);
$program->kernel('add')->run($queue, 1, [4]);
$program->kernel('add')->run($queue, 1, [6]);
$report($program);

echo "another program has its own\n";
$report(Program::fromSource($context, $source, newestDialect()));

var_dump($program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE) >= 20);
?>
--EXPECT--
[100,2,3,5,7]
[110,2,3,5,17]
another program has its own
[100,2,3,5,7]
bool(true)
