--TEST--
Asking for a program's binaries never costs its program-scope variables their initialisers
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('program-scope variables');
?>
--FILE--
<?php

use Rindow\OpenCL\{OpenCL, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$next = function (Program $program) use ($context, $queue): int {
    $program->kernel('k')->run($queue, 1, [$out = zeros($context, 1)]);
    return $out->toArray($queue)[0];
};
// Sources that no cache knows yet.
$build = fn () => Program::fromSource(
    $context,
    'global int count = 100; kernel void k(global int* out) { *out = ++count; } typedef int u' . uniqid() . ';',
    newestDialect()
);
$binaries = ($program = $build())->getBinaries();
show([$next($program), $next($program), $next(Program::fromBinaries($context, $binaries))]);
($program = $build())->getInfo(OpenCL::CL_PROGRAM_BINARY_SIZES);
show($next($program));

// One with no source cannot be built again, so it may refuse.
($loaded = Program::fromBinaries($context, $binaries))->getBinaries();
show(thrownBy(fn () => $next($loaded) === 101 || throw new Error()) instanceof Error);
?>
--EXPECT--
[101,102,101]
101
false
