--TEST--
Files of other things, and truncated or lying ones, are refused before the device is asked for memory
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/npy.php';

$sound = file_get_contents(NPY_FIXTURES . '/version_1.npy');
$refuse = fn (string $bytes) => fails(fn () => DeviceArray::load(streamOf($bytes)));
$array = arrayOf([1]);
$before = allocationsSoFar();

foreach (['object', 'record', 'strings', 'dates', 'nine_axes'] as $name) {
    fails(fn () => DeviceArray::load(NPY_FIXTURES . "/refused_$name.npy"));
}
$refuse(npyOf('<f16', '(1,)'));
$refuse(npyOf('|V8', '(1,)'));

echo "other files\n";
$refuse("id,price\n1,2\n");
$refuse("PK\3\4" . $sound);
$refuse(substr_replace($sound, "\4", 6, 1));
$refuse(substr_replace($sound, "\1", 7, 1));

echo "headers\n";
$refuse("\x93NUMPY\2\0\xff\xff\xff\xff");
$refuse(npyWithHeader("{'descr': '<i8', 'shape': (1,)}"));
$refuse(npyWithHeader("{'descr': '<i8', 'descr': '<i8', 'shape': (1,)}"));
$refuse(npyOf('<i8', "(1,), 'more': True"));
$refuse(npyOf('<i8', '(1.0,)'));
$refuse(npyOf('<i8', '(99999999999999999999,)'));
$refuse(npyOf('<i8', '(-1,)'));
$refuse(npyOf('<i8', '(4294967296, 4294967296)'));

echo "lies, whether or not the stream has a size\n";
$folder = scratchDirectory();
foreach ([npyOf('<i8', '(1000000000000,)', '12345678'), npyOf('<i8', '(1000,)')] as $bytes) {
    file_put_contents("$folder/lying.npy", $bytes);
    fails(fn () => DeviceArray::load("$folder/lying.npy"));
    fails(fn () => DeviceArray::load(Trickle::of($bytes)));
}

echo "cut off after each byte\n";
$messages = [];
for ($length = 0; $length < strlen($sound); $length++) {
    foreach ([streamOf(...), Trickle::of(...)] as $open) {
        $error = thrownBy(fn () => DeviceArray::load($open(substr($sound, 0, $length))));
        $messages[preg_replace('/\d+$/', 'N', $error?->getMessage() ?? 'loaded')] = true;
    }
}
echo implode("\n", array_keys($messages)), "\n";
echo 'allocations: ', allocationsSoFar() - $before, "\n";

echo "values that the dtype cannot hold\n";
fails(fn () => DeviceArray::load(NPY_FIXTURES . '/int16.npy', DType::int8));
fails(fn () => DeviceArray::load(NPY_FIXTURES . '/float32.npy', DType::int16));

echo "paths and streams\n";
$inFolder = function (callable $call) use ($folder): void {
    ob_start();
    fails($call);
    echo str_replace($folder, '<folder>', ob_get_clean());
};
fclose($closed = streamOf($sound));
$inFolder(fn () => DeviceArray::load("$folder/absent.npy"));
$inFolder(fn () => DeviceArray::load($folder));
$inFolder(fn () => $array->save("$folder/absent/array.npy"));
fails(fn () => DeviceArray::load("$folder/lying.npy\0"));
fails(fn () => DeviceArray::load(''));
fails(fn () => DeviceArray::load([]));
fails(fn () => DeviceArray::load($closed));
fails(fn () => $array->save($closed));
fails(fn () => DeviceArray::load(fopen("$folder/lying.npy", 'a')));
fails(fn () => $array->save(fopen("$folder/lying.npy", 'r')));
ini_set('open_basedir', $folder);
show(thrownBy(fn () => @DeviceArray::load(NPY_FIXTURES . '/int8.npy')) instanceof RuntimeException);
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold bools, ints, or real or complex floats of up to 64 bits, but holds an object array
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold numbers, but holds a record array; save each field on its own
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold bools, ints, or real or complex floats of up to 64 bits, but holds strings
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold bools, ints, or real or complex floats of up to 64 bits, but holds dates
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold an array of at most 8 axes
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold bools, ints, or real or complex floats of up to 64 bits, but holds another type
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold bools, ints, or real or complex floats of up to 64 bits, but holds a record array
other files
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must be a .npy file, but does not start as one
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must be a .npy file, but is an archive; load one of its entries
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must have version 1.0, 2.0 or 3.0 of the .npy format, but has 4.0
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must have version 1.0, 2.0 or 3.0 of the .npy format, but has 1.1
headers
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must have a header of at most 65535 bytes, which only a record array exceeds, but claims 4294967295
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must have a .npy header with just descr, fortran_order and shape, but its header is damaged
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must have a .npy header with just descr, fortran_order and shape, but its header is damaged
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must have a .npy header with just descr, fortran_order and shape, but its header is damaged
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must have a .npy header with just descr, fortran_order and shape, but its header is damaged
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must have a .npy header with just descr, fortran_order and shape, but its header is damaged
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must have no negative length, but has -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must make at most 2^40 elements, but makes the shape [4294967296, 4294967296]
lies, whether or not the stream has a size
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold the 8000000000000 bytes that its header promises, but is truncated after 8
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold the 8000000000000 bytes that its header promises, but is truncated after 8
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold the 8000 bytes that its header promises, but is truncated after 0
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold the 8000 bytes that its header promises, but is truncated after 0
cut off after each byte
Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must be a .npy file, but ends within the header
Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must hold the 48 bytes that its header promises, but is truncated after N
allocations: 0
values that the dtype cannot hold
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must fit int8, but holds -32768
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must fit int16, but holds -1.5; round it, or cut it with astype()
paths and streams
RuntimeException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must name a file that can be read, but "<folder>/absent.npy" cannot: No such file or directory
RuntimeException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must be a file, but is a folder
RuntimeException: Rindow\OpenCL\DeviceArray::save(): Argument #1 ($file) must name a file that can be written, but "<folder>/absent/array.npy" cannot: No such file or directory
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must not be empty
TypeError: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must be of type string or a stream, array given
TypeError: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must be an open stream, resource given
TypeError: Rindow\OpenCL\DeviceArray::save(): Argument #1 ($file) must be an open stream, resource given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must be open for reading
InvalidArgumentException: Rindow\OpenCL\DeviceArray::save(): Argument #1 ($file) must be open for writing
true
