--TEST--
Program::fromFile() follows a header that includes itself, and a directive with a comment in it
--FILE--
<?php

use Rindow\OpenCL\Program;

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$folder = scratchDirectory();
file_put_contents("$folder/twice.h", "+ 1\n#ifndef AGAIN\n#define AGAIN\n#include \"twice.h\"\n#endif\n");
file_put_contents("$folder/k.cl", "kernel void k(global int* x) { *x = 0\n#include /* why */ \"twice.h\"\n; }\n");
Program::fromFile($context, "$folder/k.cl")->kernel('k')->run($queue, 1, [$out = zeros($context, 1)]);
show($out->toArray($queue));
?>
--EXPECT--
[2]
