--TEST--
A cache folder that is shared, linked, read-only or no folder never changes a result
--INI--
rindow_opencl.cache=1
rindow_opencl.cache_dir=
rindow_opencl.cache_size=256M
--FILE--
<?php

require __DIR__ . '/../support/cache.php';

$cache = new Rindow\OpenCL\Tests\ScratchCache();
$cache->build('private');

chmod($cache->directory, 0770);
$cache->build('writable by the group');

chmod($cache->directory, 0500);
$cache->build('read-only');
// Root writes there all the same.
$cache->build('read-only, another program', options: '-DFACTOR=3');
chmod($cache->directory, 0700);

rename($cache->directory, "$cache->directory.real");
symlink("$cache->directory.real", $cache->directory);
$cache->build('a symbolic link');

unlink($cache->directory);
touch($cache->directory);
$cache->build('a file');
?>
--EXPECTF--
private: written [12,14,16]
writable by the group: untouched [12,14,16]
read-only: read [12,14,16]
read-only, another program: %r(untouched|written)%r [13,16,19]
a symbolic link: untouched [12,14,16]
a file: untouched [12,14,16]
