--TEST--
Program::fromFile() says why a file is no source
--FILE--
<?php

use Rindow\OpenCL\{Context, Program};

require __DIR__ . '/../support/features.php';

$context = Context::create();
mkdir($folder = scratchDirectory() . '/my kernels');
$write = function (string $name, string $bytes) use ($folder): string {
    file_put_contents("$folder/$name", $bytes);
    return "$folder/$name";
};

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
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name a readable file, which "%s/my kernels/missing.cl" is not
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name a readable file, which "%s/my kernels" is not
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name a readable file, which "" is not
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name a file with source in it, but "%s/my kernels/empty.cl" is empty
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name text in UTF-8 or UTF-16, but "%s/my kernels/cut.cl" ends in half a character
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name text in UTF-8 or UTF-16, but "%s/my kernels/binary.cl" holds a NUL character
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must name a readable file, which "%simages.cl" is not
