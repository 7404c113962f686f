--TEST--
The cache stays within cache_size by evicting the entry that was used longest ago
--INI--
rindow_opencl.cache=1
rindow_opencl.cache_dir=
rindow_opencl.cache_size=256M
--FILE--
<?php

require __DIR__ . '/../support/cache.php';

$cache = new Rindow\OpenCL\Tests\ScratchCache();
$cache->build('a', SPEED_SOURCE . '// a');
$size = filesize($cache->files()[0]);
file_put_contents("$cache->directory/notes", str_repeat('x', 3 * $size));
ini_set('rindow_opencl.cache_size', (int) (2.5 * $size));

foreach (['b', 'a', 'c', 'a', 'b'] as $name) {
    $cache->build($name, SPEED_SOURCE . "// $name");
}
show([count($cache->files()), is_file("$cache->directory/notes")]);

ini_set('rindow_opencl.cache_size', 100);
$cache->build('larger than the cache');
?>
--EXPECT--
a: written [12,14,16]
b: written [12,14,16]
a: read [12,14,16]
c: written [12,14,16]
a: read [12,14,16]
b: written [12,14,16]
[2,true]
larger than the cache: untouched [12,14,16]
