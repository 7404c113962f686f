--TEST--
Program::fromFile() gives the name and line of an error, and says why a file is no source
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
        preg_match('~([^/]+\.(?:cl|h))[:(](\d+)~', $e->getBuildLog(), $place);
        echo "$place[1], line $place[2]\n";
    }
};

$placeOfError($write("it's broken.cl", "\u{FEFF}kernel void k(global int* out)\r\n{\r\n    *out = misspelt;\r\n}"));
$write('broken.h', "\nint f(void) { return misspelt; }\n");
$placeOfError($write('includes.cl', "#include \"broken.h\"\nkernel void k(int unused) {}\n"));

fails(fn () => Program::fromFile($context, "$folder/missing.cl"));
fails(fn () => Program::fromFile($context, $folder));
fails(fn () => Program::fromFile($context, ''));
fails(fn () => Program::fromFile($context, "$folder/a\0.cl"));
fails(fn () => Program::fromFile($context, $write('empty.cl', '')));
fails(fn () => Program::fromFile($context, $write('cut.cl', "\xFF\xFEk\0e")));
fails(fn () => Program::fromFile($context, $write('binary.cl', "\x7FELF\2\1\1\0\0\0\0\0")));
ini_set('open_basedir', dirname($folder));
fails(fn () => @Program::fromFile($context, __DIR__ . '/../support/kernels/images.cl'));
?>
--EXPECTF--
it's broken.cl, line 3
broken.h, line 2
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name a readable file, which "%s/my kernels/missing.cl" is not
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name a readable file, which "%s/my kernels" is not
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name a readable file, which "" is not
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name a file with source in it, but "%s/my kernels/empty.cl" is empty
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name text in UTF-8 or UTF-16, but "%s/my kernels/cut.cl" ends in half a character
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name text in UTF-8 or UTF-16, but "%s/my kernels/binary.cl" holds a NUL character
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name a readable file, which "%simages.cl" is not
