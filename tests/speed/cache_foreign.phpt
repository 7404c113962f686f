--TEST--
A cache entry or folder of another user is not loaded
--SKIPIF--
<?php

require __DIR__ . '/../support/process.php';
fileowner(scratchDirectory()) === 0 or exit('skip only root can give a file to another user');
?>
--INI--
rindow_opencl.cache=1
rindow_opencl.cache_dir=
rindow_opencl.cache_size=256M
--FILE--
<?php

require __DIR__ . '/../support/cache.php';

const NOBODY = 65534;

$cache = new Rindow\OpenCL\Tests\ScratchCache();
$cache->build('ours');
chown($cache->files()[0], NOBODY);
$cache->build("another user's entry");
chown($cache->directory, NOBODY);
$cache->build("another user's folder");
?>
--EXPECT--
ours: written [12,14,16]
another user's entry: written [12,14,16]
another user's folder: untouched [12,14,16]
