--TEST--
A build error shows its line with a caret, in the source or in a header
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use Rindow\OpenCL\Program;

require __DIR__ . '/../support/common.php';

[$context] = contextAndQueue();
$showPlace = function (callable $build): void {
    // Newer compilers put line numbers in a margin.
    $message = preg_replace('/^[ \d]+ \| /m', '', thrownBy($build)->getMessage());
    preg_match('/([\w<>.]+:\d+):\d+.*\n(.*)\n(\s*\^)/', $message, $place);
    echo implode("\n", array_slice($place, 1)), "\n";
};
$showPlace(fn () => Program::fromSource($context, "kernel void k(global int* out)\n{\n    *out = 1 + unknown;\n}"));
$showPlace(fn () => Program::fromSource($context, ["kernel void k(global int* out)\r\n", "{ *out = missing; }\r\n"]));

$folder = scratchDirectory();
file_put_contents("$folder/main.cl", "#include \"part.h\"\nkernel void k(global int* out) { *out = f(); }");
file_put_contents("$folder/part.h", "// A helper\nint f(void) { return absent; }");
$showPlace(fn () => Program::fromFile($context, "$folder/main.cl"));
?>
--EXPECT--
<source>:3
    *out = 1 + unknown;
               ^
<source>:2
{ *out = missing; }
         ^
part.h:2
int f(void) { return absent; }
                     ^
