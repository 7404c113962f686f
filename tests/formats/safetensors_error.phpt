--TEST--
A .safetensors file that is damaged or lies is refused before the device is asked for memory
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/named_files.php';

$sound = file_get_contents(NAMED_FIXTURES . '/plain.safetensors');
$one = fn (array $tensor, string $elements = '') => refuseAll(safetensorsOf(['a' => $tensor], $elements));
$array = arrayOf([1]);
$before = allocationsSoFar();

echo "other files\n";
refuseAll('');
refuseAll(file_get_contents(NPY_FIXTURES . '/bool.npy'));
refuseAll("version https://git-lfs.github.com/spec/v1\n");
refuseAll("<!DOCTYPE html>\n");
refuseAll("\x1f\x8b\10\0\0\0\0\0\0\3");
refuseAll("id,price\n1,2\n");

echo "headers\n";
refuseAll(pack('P', -1) . '{}');
refuseAll(pack('P', 99_000_000) . '{}');
refuseAll(pack('P', 0) . '{}');
foreach (['{"a":', ' []', "{\"\xff\":1}", '{"a":' . str_repeat('[', 50) . str_repeat(']', 50) . '}'] as $text) {
    refuseAll(safetensorsOf($text));
}
refuseAll(safetensorsOf(['a' => 1]));
$one(tensor('U8', [1], 0));
$one(tensor('U8', [1], 0, 1.0E+30));
$one(tensor('U8', [1], 1, 0));
$one(tensor('F4', [2], 0, 1));
$one(tensor(8, [1], 0, 1));
$one(tensor('U8', [-1], 0, 1));
$one(tensor('U8', array_fill(0, 9, 1), 0, 1));
$one(tensor('U8', [2 ** 32, 2 ** 32], 0, 0));
$one(tensor('BF16', [3], 0, 12), str_repeat('x', 12));
refuseAll(safetensorsOf([str_repeat('重', 100) . "\n" => []]));

echo "gaps, overlaps and names that repeat\n";
$one(tensor('U8', [1], 1, 2), 'xx');
refuseAll(safetensorsOf(['a' => tensor('U8', [2], 0, 2), 'b' => tensor('U8', [2], 0, 2)], 'xx'));
$twice = json_encode(['a' => tensor('U8', [1], 0, 1), 'b' => tensor('U8', [1], 1, 2)]);
refuseAll(safetensorsOf(str_replace('"b"', '"a"', $twice), 'xx'));

echo "lies, whether or not the stream has a size\n";
$lie = safetensorsOf(['a' => tensor('F32', [10 ** 12], 0, 4 * 10 ** 12)], 'abcd');
refuseAll($lie);
fails(fn () => DeviceArray::loadAll(Trickle::of($lie)));
fails(fn () => DeviceArray::loadAll(Trickle::of($lie), names: []));
refuseAll("$sound\n");
echo 'allocations: ', allocationsSoFar() - $before, "\n";
fails(fn () => DeviceArray::loadAll(Trickle::of("$sound\n", 500)));

echo "cut off after each byte\n";
$messages = [];
for ($length = 0; $length < strlen($sound); $length++) {
    foreach ([streamOf($cut = substr($sound, 0, $length)), Trickle::of($cut, 500)] as $stream) {
        $message = thrownBy(fn () => DeviceArray::loadAll($stream))?->getMessage() ?? 'loaded';
        $messages[preg_replace(['/.*?must/', '/\d+/'], ['must', 'N'], $message, 2)] = true;
    }
}
echo implode("\n", array_unique(preg_replace('/\d+/', 'N', array_keys($messages)))), "\n";

echo "a header that would take too much memory to parse\n";
foreach (['64M' => 200_000, '-1' => 2_000_000] as $limit => $lists) {
    ini_set('memory_limit', (string) $limit);
    refuseAll(safetensorsOf('{"a":[' . str_repeat('[0],', $lists) . '0]}'));
}

echo "arguments\n";
refuseAll($sound, names: ['int8', 'absent']);
refuseAll($sound, names: [1.5]);
refuseAll($sound, DType::uint8, names: ['int8']);
$path = scratchDirectory() . '/arrays.safetensors';
fails(fn () => DeviceArray::saveAll($path, ['a' => [1]]));
fails(fn () => DeviceArray::saveAll($path, ["gr\xf6\xdfe" => $array]));
fails(fn () => DeviceArray::saveAll($path, ["\xed\xa0\x80" => $array]));
fails(fn () => DeviceArray::saveAll($path, ['__metadata__' => $array]));
fails(fn () => DeviceArray::saveAll($path, [$array], compress: true));
fails(fn () => DeviceArray::saveAll($path, [$array], format: 'npy'));
fails(fn () => DeviceArray::saveAll("$path.bin", [$array]));
fails(fn () => DeviceArray::saveAll(streamOf(''), [$array]));
show(scandir(dirname($path)));
?>
--EXPECT--
other files
Argument #1 ($file) must be a .npz or .safetensors file, but has only 0 bytes
Argument #1 ($file) must be a .npz or .safetensors file, but is a .npy file; use load()
Argument #1 ($file) must be a .npz or .safetensors file, but is Git LFS's pointer to one; run git lfs pull
Argument #1 ($file) must be a .npz or .safetensors file, but starts as a web page does
Argument #1 ($file) must be a .npz or .safetensors file, but is compressed with gzip; put compress.zlib:// before its path
Argument #1 ($file) must be a .npz or .safetensors file, but does not start as one
headers
Argument #1 ($file) must have a header of at most 100000000 bytes, but claims 18446744073709551615
Argument #1 ($file) must have the header of 99000000 bytes that it claims, but is truncated after 2
Argument #1 ($file) must have a JSON object in UTF-8 as its header, but its header is damaged
Argument #1 ($file) must have a JSON object in UTF-8 as its header, but its header is damaged
Argument #1 ($file) must have a JSON object in UTF-8 as its header, but its header is damaged
Argument #1 ($file) must have a JSON object in UTF-8 as its header, but its header is damaged
Argument #1 ($file) must have a JSON object in UTF-8 as its header, but its header is damaged
Argument #1 ($file) at "a" must have a list of 2 ints from 0 as its "data_offsets"
Argument #1 ($file) at "a" must have a list of 2 ints from 0 as its "data_offsets"
Argument #1 ($file) at "a" must have a list of 2 ints from 0 as its "data_offsets"
Argument #1 ($file) at "a" must have data_offsets that ascend, but has [1, 0]
Argument #1 ($file) at "a" must have a dtype that an array can take, but has "F4"
Argument #1 ($file) at "a" must have a dtype that an array can take, but has none
Argument #1 ($file) at "a" must have a list of up to 8 ints from 0 as its "shape"
Argument #1 ($file) at "a" must have a list of up to 8 ints from 0 as its "shape"
Argument #1 ($file) at "a" must make at most 2^40 elements, but makes the shape [4294967296, 4294967296]
Argument #1 ($file) at "a" must have the 6 bytes that BF16 [3] takes, but its data_offsets are [0, 12]
Argument #1 ($file) at "重重重重重重重重重重重重重重重重重重重重重重重重重重..." must have a list of 2 ints from 0 as its "data_offsets"
gaps, overlaps and names that repeat
Argument #1 ($file) at "a" must start at byte 0, where the arrays before it end, but starts at 1
Argument #1 ($file) at "b" must start at byte 2, where the arrays before it end, but starts at 0
Argument #1 ($file) at "a" must start at byte 0, where the arrays before it end, but starts at 1
lies, whether or not the stream has a size
Argument #1 ($file) must hold the 4000000000000 bytes that its header promises, but is truncated after 4
InvalidArgumentException: Rindow\OpenCL\DeviceArray::loadAll(): Argument #1 ($file) at "a" must hold the 4000000000000 bytes that its header promises, but is truncated after 4
InvalidArgumentException: Rindow\OpenCL\DeviceArray::loadAll(): Argument #1 ($file) at "a" must hold the 4000000000000 bytes that its header promises, but is truncated after 4
Argument #1 ($file) must end after the 159 bytes that its header promises, but holds more
allocations: 0
InvalidArgumentException: Rindow\OpenCL\DeviceArray::loadAll(): Argument #1 ($file) must end after the 159 bytes that its header promises, but holds more
cut off after each byte
must be a .npz or .safetensors file, but has only N bytes
must have the header of N bytes that it claims, but is truncated after N
must hold the N bytes that its header promises, but is truncated after N
a header that would take too much memory to parse
Argument #1 ($file) must have a header that can be parsed within memory_limit, but its header may need 129600914 bytes
Argument #1 ($file) must have a header that can be parsed within 1 GiB, but its header may need 1296000914 bytes
arguments
Argument #4 ($names) must be of arrays in the file, which has no "absent"
TypeError: Argument #4 ($names) must hold only values of type string|int, float given
Argument #1 ($file) at "int8" must fit uint8, but holds -128
TypeError: Rindow\OpenCL\DeviceArray::saveAll(): Argument #2 ($arrays) must hold only values of type Rindow\OpenCL\DeviceArray, array given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::saveAll(): Argument #2 ($arrays) must have names in UTF-8, but has "gr??e"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::saveAll(): Argument #2 ($arrays) must have names in UTF-8, but has "???"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::saveAll(): Argument #2 ($arrays) must not have the name "__metadata__", which .safetensors reserves
InvalidArgumentException: Rindow\OpenCL\DeviceArray::saveAll(): Argument #3 ($compress) must be false for .safetensors, which has no compression
InvalidArgumentException: Rindow\OpenCL\DeviceArray::saveAll(): Argument #4 ($format) must be "npz" or "safetensors", but is "npy"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::saveAll(): Argument #1 ($file) must be a path that ends in .npz or .safetensors, unless $format is given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::saveAll(): Argument #1 ($file) must be a path that ends in .npz or .safetensors, unless $format is given
[".",".."]
