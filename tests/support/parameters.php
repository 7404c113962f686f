<?php

use Rindow\OpenCL\{Buffer, CommandQueue, DType, Kernel, LocalMemory, Program, Value};

require_once __DIR__ . '/objects.php';

/** A kernel with a parameter of each basic kind. It stores wide + narrow + *table. */
const MIX_SOURCE = '
kernel void mix_all(global long *out, constant int *table, local int *scratch, long wide, int narrow)
{
    *scratch = *table;
    *out = wide + narrow + *scratch;
}';

/** Makes the mistakes that crash a driver, and prints those that pass or whose message lacks the names. */
function checkSignature(string $label, Program $program): void
{
    $context = $program->getContext();
    $queue = new CommandQueue($context);
    $out = new Buffer($context, 8);
    $kernel = new Kernel($program, 'mix_all');
    $mistakes = [
        'unset' => ['out', fn () => $kernel->enqueueNDRange($queue, [1])],
        'long for a pointer' => ['out', fn () => $kernel->setArg(0, 4096, DType::int64)],
        'queue for a pointer' => ['table', fn () => $kernel->setArg(1, $queue)],
        'Value for a pointer' => ['table', fn () => $kernel->setArg(1, Value::bytes('12345678'))],
        'local for a pointer' => ['out', fn () => $kernel->setArg(0, null, 8)],
        'buffer for local' => ['scratch', fn () => $kernel->setArg(2, $out)],
        'too much local' => ['scratch', fn () => $kernel->setArg(2, new LocalMemory(1 << 30))],
        'buffer for a long' => ['wide', fn () => $kernel->setArg(3, $out)],
        'float for an int' => ['narrow', fn () => $kernel->setArg(4, 1.0, DType::float32)],
    ];
    $missed = [];
    foreach ($mistakes as $mistake => [$parameter, $call]) {
        $message = thrownBy($call)?->getMessage() ?? '';
        if (!str_contains($message, 'mix_all') || !preg_match("/\\b$parameter\\b/", $message)) {
            $missed[$mistake] = $message;
        }
    }
    $table = Buffer::fromArray($context, [100], DType::int32);
    $kernel->run($queue, 1, ['narrow' => 3, 'wide' => 20, 'out' => $out, 'table' => $table, 2 => new LocalMemory(4)]);
    show([$label, $missed, contents($queue, $out, DType::int64)]);
}
