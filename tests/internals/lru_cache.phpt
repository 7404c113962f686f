--TEST--
The cache type drops its least recently used entries, by number or by weight
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';

Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

require __DIR__ . '/../support/internals.php';

showInternalTest('lru_cache');
?>
--EXPECT--
full: a=1 b=2 c=3
the least recently used goes: a=1 c=3 d=4
a reference lasts
a replacement evicts nothing: a=1 c=5 d=4
evicting 1
weights: d=4 e=6
one that is too heavy stays alone: f=7
until the next: a=8
exit 0
