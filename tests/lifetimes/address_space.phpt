--TEST--
Where address space is limited, Buffers in cycles are collected, and too many others throw
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsPocl();
skipUnlessMemoryIsMeasurable();
skipWithoutExtensions('posix');
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$limit = <<<'PHP'
    [$context, $queue] = contextAndQueue();
    zeros($context, 1)->toArray($queue);
    preg_match('/^VmSize:\s+(\d+) kB/m', file_get_contents('/proc/self/status'), $size);
    posix_setrlimit(POSIX_RLIMIT_AS, $size[1] * 1024 + (400 << 20), POSIX_RLIMIT_INFINITY);
    PHP;
showChild($limit . <<<'PHP'
    for ($i = 0; $i < 40; $i++) {
        $job = new stdClass();
        $job->itself = $job;
        $job->data = new Buffer($context, 64 << 20, dtype: DType::int32);
        $job->data->writeArray($queue, [$i]);
    }
    show($job->data->toArray($queue, 0, 1));
    PHP);
showChild($limit . <<<'PHP'
    $thrown = thrownBy(function () use ($context, $queue) {
        while (true) {
            $kept[] = $buffer = new Buffer($context, 64 << 20, dtype: DType::int32);
            $buffer->writeArray($queue, [1]);
        }
    });
    show([$thrown::class, zeros($context, 2)->toArray($queue)]);
    PHP);
?>
--EXPECT--
[39] (exit 0)
["Rindow\\OpenCL\\OpenCLException",[0,0]] (exit 0)
