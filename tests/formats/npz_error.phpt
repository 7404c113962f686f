--TEST--
A .npz file that is damaged or lies is refused, and so are names that a zip archive cannot hold
--EXTENSIONS--
zlib
--SKIPIF--
<?php

require __DIR__ . '/../support/named_files.php';

skipWithoutLibzip();
?>
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/named_files.php';

$npy = npyOf('<i2', '(2,)', 'abcd');
$one = fn (array $entry) => refuseAll(zipOf($entry + ['name' => 'a.npy', 'bytes' => $npy]));
$array = arrayOf([1]);

echo "lies\n";
$before = allocationsSoFar();
$huge = npyOf('|u1', '(4000000000,)', 'abcd');
$large = npyOf('|u1', '(50000,)', 'abcd');
$one(['bytes' => $huge]);
$one(['bytes' => $huge, 'size' => 4_000_000_000]);
$one(['bytes' => $huge, 'size' => 4_000_000_000, 'packedSize' => 4_000_000_000]);
$one(['bytes' => $huge, 'size' => 4_000_000_000, 'method' => 8]);
$one(['bytes' => "$npy\n"]);
$random = ['name' => 'a.npy', 'bytes' => npyOf('|u1', '(1000,)', str_repeat('x', 1000))];
refuseAll(zipOf($random, ['name' => 'b.npy', 'bytes' => '', 'offset' => 0, 'packedSize' => 1070, 'size' => 1070]));
echo 'allocations: ', allocationsSoFar() - $before, "\n";

echo "damage\n";
// Versions of libzip differ in their words, and in how soon they notice.
ob_start(fn (string $text) => preg_replace('/(damaged|is not) \(.*\)$/m', '$1 (...)', $text));
$one(['crc' => 1]);
$one(['crc' => 1, 'method' => 8]);
$one(['offset' => 5000]);
$one(['bytes' => $large, 'size' => strlen($large) + 49_996, 'method' => 8]);
$one(['method' => 7]);
$one(['flags' => 1]);
ob_end_flush();

echo "other archives\n";
$one(['name' => 'readme.txt', 'bytes' => 'These are the weights.']);
$one(['name' => 'model/data.pkl']);
refuseAll(zipOf(['name' => 'a.npy', 'bytes' => $npy], ['name' => 'a', 'bytes' => $npy]));

echo "cut off after each byte\n";
$sound = file_get_contents(NAMED_FIXTURES . '/zip64.npz');
ob_start(fn (string $text) => implode("\n", array_unique(explode("\n", $text))));
for ($length = 4; $length < strlen($sound); $length++) {
    refuseAll(substr($sound, 0, $length));
}
refuseAll(substr(file_get_contents(NAMED_FIXTURES . '/false_end.npz'), 0, -30));
ob_end_flush();

echo "names\n";
fails(fn () => savedAll(["a\0b" => $array], 'npz'));
fails(fn () => savedAll([str_repeat('n', 65_532) => $array], 'npz'));
show(strlen(key(DeviceArray::loadAll(streamOf(savedAll([str_repeat('n', 65_531) => $array], 'npz'))))));
?>
--EXPECT--
lies
Argument #1 ($file) at "a" must hold the 4000000000 bytes that its header promises, but is truncated after 4
Argument #1 ($file) must hold what its directory promises, but 81 bytes cannot unpack to 4000000000
Argument #1 ($file) must hold what its directory promises, but has only 189 bytes
Argument #1 ($file) must hold what its directory promises, but 72 bytes cannot unpack to 4000000000
Argument #1 ($file) at "a" must hold just the 4 bytes that its header promises, but holds more
Argument #1 ($file) must hold what its directory promises, but has only 1265 bytes
allocations: 0
damage
Argument #1 ($file) at "a" must be a sound zip archive, but is damaged (...)
Argument #1 ($file) at "a" must be a sound zip archive, but is damaged (...)
Argument #1 ($file) at "a" must be a sound zip archive, but is damaged (...)
Argument #1 ($file) at "a" must hold the 50000 bytes that its header promises, but is truncated after 4
Argument #1 ($file) at "a" must be a zip archive that libzip can unpack, but is not (...)
Argument #1 ($file) at "a" must be a zip archive that libzip can unpack, but is not (...)
other archives
Argument #1 ($file) at "readme.txt" must be a .npy file, but does not start as one
Argument #1 ($file) must be a .npz or .safetensors file, but is PyTorch's own; save it as .safetensors
Argument #1 ($file) must have each name once, but has "a" twice
cut off after each byte
Argument #1 ($file) must end with the directory of a zip archive, but is truncated or damaged
names
InvalidArgumentException: Rindow\OpenCL\DeviceArray::saveAll(): Argument #2 ($arrays) must have no control character in a name for .npz, but has "a?b"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::saveAll(): Argument #2 ($arrays) must have names of at most 65531 bytes for .npz, but has "nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn..."
65531
