--TEST--
One kernel writes a program-scope variable and another reads it
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

// Oclgrind reports OpenCL 1.2, and has them all the same.
skipUnless(hasFeature('program-scope variables') || str_contains(deviceName(), 'Oclgrind'), 'program-scope variables');
?>
--FILE--
<?php

use Rindow\OpenCL\{OpenCL, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$source = '
    global int counter = 100;
    global int primes[4] = {2, 3, 5, 7};

    kernel void add(int amount) { counter += amount; primes[3] += amount; }
    kernel void report(global int* out) { out[0] = counter; vstore4(vload4(0, primes), 0, out + 1); }';
$dialect = hasFeature('program-scope variables') ? newestDialect() : '-cl-std=CL2.0';
$program = Program::fromSource($context, $source, $dialect);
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
$report(Program::fromSource($context, $source, $dialect));

var_dump($program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE) >= 20);
?>
--EXPECT--
[100,2,3,5,7]
[110,2,3,5,17]
another program has its own
[100,2,3,5,7]
bool(true)
