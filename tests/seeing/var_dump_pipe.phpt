--TEST--
var_dump() shows useful fields for a pipe
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('pipes');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, Pipe};

require __DIR__ . '/../support/dump.php';

dumpOnOneLine(new Pipe(Context::create(), 4, 8));
?>
--EXPECT--
object(Pipe) { packetSize: int(4) maxPackets: int(8) }
