--TEST--
A group size need not divide the range where the device and the dialect allow it
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('non-uniform work-groups');
?>
--FILE--
<?php

use Rindow\OpenCL\Program;

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$source = 'kernel void sizes(global int* out)
    {
        out[get_global_linear_id()] = get_enqueued_local_size(0) * 100 + get_local_size(0) * 10 + get_local_linear_id();
    }';
$out = zeros($context, 6);
Program::fromSource($context, $source, newestDialect())->kernel('sizes')->run($queue, 6, [$out], 4);
show($out->toArray($queue));
?>
--EXPECT--
[440,441,442,443,420,421]
