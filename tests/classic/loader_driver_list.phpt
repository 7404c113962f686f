--TEST--
Child processes inherit the whole of OCL_ICD_FILENAMES, which the Khronos loader cuts short
--FILE--
<?php

$drivers = implode(PATH_SEPARATOR, array_filter([getenv('OCL_ICD_FILENAMES'), 'absent-one.so', 'absent-two.so']));
putenv("OCL_ICD_FILENAMES=$drivers");
new Rindow\OpenCL\PlatformList();
var_dump(getenv('OCL_ICD_FILENAMES') === $drivers);
?>
--EXPECT--
bool(true)
