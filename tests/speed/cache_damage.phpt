--TEST--
A corrupt, stale or untrusted cache entry is a miss, and is replaced
--INI--
rindow_opencl.cache=1
rindow_opencl.cache_dir=
rindow_opencl.cache_size=256M
--FILE--
<?php

require __DIR__ . '/../support/cache.php';

$cache = new Rindow\OpenCL\Tests\ScratchCache();
$cache->build('another program', options: '-DFACTOR=3');
[$otherFile] = $cache->files();
$cache->build('this program');
$file = current(array_diff($cache->files(), [$otherFile]));
$good = file_get_contents($file);
$flipped = fn (int $at) => substr_replace($good, ~$good[$at], $at, 1);

$contents = [
    'empty' => '',
    'cut in half' => substr($good, 0, strlen($good) >> 1),
    'one byte short' => substr($good, 0, -1),
    'one byte long' => "$good\0",
    'version changed' => $flipped(8),
    'code changed' => $flipped(strlen($good) - 200),
    'of another program' => file_get_contents($otherFile),
];
foreach ($contents as $what => $bytes) {
    file_put_contents($file, $bytes);
    $cache->build($what);
}

chmod($file, 0666);
$cache->build('writable by others');

$target = scratchDirectory() . '/target';
rename($file, $target);
$before = file_get_contents($target);
symlink($target, $file);
$cache->build('a symbolic link');
show([is_link($file), file_get_contents($target) === $before]);

$cache->build('mended');
unlink($file);
mkdir($file);
$cache->build('a folder');
show(count(scandir($cache->directory)) - 2);
?>
--EXPECT--
another program: written [13,16,19]
this program: written [12,14,16]
empty: written [12,14,16]
cut in half: written [12,14,16]
one byte short: written [12,14,16]
one byte long: written [12,14,16]
version changed: written [12,14,16]
code changed: written [12,14,16]
of another program: written [12,14,16]
writable by others: written [12,14,16]
a symbolic link: written [12,14,16]
[false,true]
mended: read [12,14,16]
a folder: untouched [12,14,16]
2
