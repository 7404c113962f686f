--TEST--
Program::fromFile() copes with many guarded headers, and answers __has_include() from beside the file
--FILE--
<?php

use Rindow\OpenCL\Program;

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
mkdir($folder = scratchDirectory() . '/my headers');
$evaluate = function (string $head, string $expression) use ($context, $queue, $folder): void {
    file_put_contents("$folder/k.cl", "$head\nkernel void k(global int* out) { *out = $expression; }");
    Program::fromFile($context, "$folder/k.cl")->kernel('k')->run($queue, 1, [$out = zeros($context, 1)]);
    show($out->toArray($queue));
};

echo "each of 30 headers includes all before it\n";
$includes = '';
for ($i = 0; $i < 30; $i++) {
    $body = $includes . "enum { V$i = " . ($i === 0 ? '1' : 'V' . $i - 1 . ' + 2') . " };\n";
    $guarded = $i % 2 === 0 ? "#pragma once\n$body" : "// Header $i\n#ifndef H$i\n#define H$i\n$body#endif\n";
    file_put_contents("$folder/h$i.h", $guarded);
    $includes .= "#include \"h$i.h\"\n";
}
$evaluate("#if 0\n#include \"h1.h\"\n#endif\n#include \"h29.h\"", 'V29');

echo "a header that was skipped many times still brings its own\n";
file_put_contents("$folder/config.h", "#pragma once\n#ifdef DEBUG\n#include \"h1.h\"\n#endif\n");
$evaluate(str_repeat("#include \"config.h\"\n", 20) . '#include "h1.h"', 'V1');

echo "a header without a guard counts every time\n";
file_put_contents("$folder/one.h", '+ 1');
file_put_contents("$folder/step.h", "#ifndef STEP\n#define STEP 2\n#endif\n+ STEP\n#include \"one.h\"\n");
$evaluate("enum { SUM = 0\n" . str_repeat("#include \"step.h\"\n", 20) . '};', 'SUM');

echo "__has_include\n";
$evaluate(<<<'CL'
    #if __has_include("absent.h")
    #define FOUND 1
    #elif defined(__has_include) && __has_include( "one.h" )
    #define FOUND 2
    #endif
    CL, 'FOUND');

echo "text that only looks like a directive\n";
$evaluate(<<<'CL'
    #define LENGTH(endif) sizeof( \
        #endif)
    /*
    #else
    */ #if 1
    #define ZERO 0
    #endif
    CL, 'LENGTH(abc) + ZERO');
?>
--EXPECT--
each of 30 headers includes all before it
[59]
a header that was skipped many times still brings its own
[3]
a header without a guard counts every time
[60]
__has_include
[2]
text that only looks like a directive
[4]
