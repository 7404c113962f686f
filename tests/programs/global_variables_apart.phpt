--TEST--
Two Programs of one source have their own program-scope variables, in any context
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('program-scope variables');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, Program};

require __DIR__ . '/../support/features.php';

$source = 'global int count = 0; kernel void k(global int* out) { *out = ++count; }';
foreach ([Context::create(), Context::persistent()] as $context) {
    $queue = new CommandQueue($context);
    $out = zeros($context, 1);
    $next = function (Program $program) use ($queue, $out): int {
        $program->kernel('k')->run($queue, 1, [$out]);
        return $out->toArray($queue)[0];
    };
    $first = Program::fromSource($context, $source, newestDialect());
    $second = Program::fromSource($context, $source, newestDialect());
    show([$next($first), $next($first), $next($second), $next($first)]);
}
?>
--EXPECT--
[1,2,1,3]
[1,2,1,3]
