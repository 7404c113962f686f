--TEST--
var_dump() shows useful fields for shared virtual memory
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('shared virtual memory');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, DType, SvmBuffer};

require __DIR__ . '/../support/dump.php';

dumpOnOneLine(new SvmBuffer(Context::create(), 16, 0, DType::int32));
?>
--EXPECT--
object(SvmBuffer) { bytes: int(16) dtype: "int32" }
