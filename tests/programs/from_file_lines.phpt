--TEST--
Program::fromFile() gives the name and line of an error
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

try {
    Rindow\OpenCL\Program::fromSource(Rindow\OpenCL\Context::create(), "#line 7 \"named.cl\"\nbroken");
} catch (Rindow\OpenCL\BuildException $e) {
    skipUnless(str_contains($e->getBuildLog(), 'named.cl'), 'compiler whose log obeys #line');
}
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use Rindow\OpenCL\{BuildException, Context, Program};

require __DIR__ . '/../support/features.php';

$context = Context::create();
mkdir($folder = scratchDirectory() . '/my kernels');
$write = function (string $name, string $bytes) use ($folder): string {
    file_put_contents("$folder/$name", $bytes);
    return "$folder/$name";
};
$placeOfError = function (string $path) use ($context) {
    try {
        Program::fromFile($context, $path);
    } catch (BuildException $e) {
        $log = preg_replace('/^.*file included from.*$/m', '', $e->getBuildLog());
        preg_match('~([^/]+\.(?:cl|h))[:(](\d+)~', $log, $place);
        echo "$place[1], line $place[2]\n";
    }
};

$placeOfError($write("it's broken.cl", "\u{FEFF}kernel void k(global int* out)\r\n{\r\n    *out = misspelt;\r\n}"));
$write('broken.h', "\nint f(void) { return misspelt; }\n");
$placeOfError($write('includes.cl', "#include \"broken.h\"\nkernel void k(int unused) {}\n"));

echo "what is left open, or closed twice\n";
$placeOfError($write('brace.cl', "kernel void k(int unused)\n{\n"));
$placeOfError($write('if.cl', "\n#ifdef A\n#if 1\n#endif\nkernel void k(int unused) {}\n"));
$placeOfError($write('else.cl', "kernel void k(int unused) {}\n#else\n"));
$write('closes.h', "#pragma once\n\n#endif\n");
$placeOfError($write('opens.cl', "#if 1\n#include \"closes.h\"\n#endif\nkernel void k(int unused) {}\n"));
?>
--EXPECT--
it's broken.cl, line 3
broken.h, line 2
what is left open, or closed twice
brace.cl, line 2
if.cl, line 2
else.cl, line 2
closes.h, line 3
