--TEST--
Without libzip, .npz files throw an exception that says what to install, and .safetensors files work
--INI--
rindow_opencl.zip_library=absent-libzip
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/named_files.php';

$folder = scratchDirectory();
fails(fn () => DeviceArray::loadAll(NAMED_FIXTURES . '/plain.npz'));
fails(fn () => DeviceArray::saveAll("$folder/arrays.npz", [arrayOf([1])]));
DeviceArray::saveAll("$folder/arrays.safetensors", [arrayOf([1])]);
show([scandir($folder), DeviceArray::loadAll("$folder/arrays.safetensors")]);
?>
--EXPECTF--
RuntimeException: .npz files need libzip 1.6 or later: install libzip4 or libzip5, or name the library in rindow_opencl.zip_library (%s)
RuntimeException: .npz files need libzip 1.6 or later: install libzip4 or libzip5, or name the library in rindow_opencl.zip_library (%s)
[[".","..","arrays.safetensors"],[[1]]]
