--TEST--
An expression too deep for the caller's stack builds, compiles and links, in a Fiber too
--INI--
fiber.stack_size=512K
--FILE--
<?php

use Rindow\OpenCL\Program;

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
// New text each time, as no cache may answer for the compiler.
$source = sprintf(
    'kernel void sum(global int* out) { int x = out[0] + 1; out[0] = %s; } void unique_%s(void) {}',
    implode('+', array_fill(0, 3000, 'x')),
    bin2hex(random_bytes(8))
);
$fiber = new Fiber(function () use ($context, $source): array {
    $part = new Program($context, $source);
    $part->compile();
    return [Program::fromSource($context, $source), new Program($context, [$part], Program::TYPE_COMPILED_PROGRAM)];
});
$fiber->start();
foreach ($fiber->getReturn() as $program) {
    $program->kernel('sum')->run($queue, 1, [$out = zeros($context, 1)]);
    show($out->toArray($queue));
}
?>
--EXPECT--
[3000]
[3000]
