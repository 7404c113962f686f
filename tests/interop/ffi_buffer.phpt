--TEST--
Every transfer uses the memory of an FFI-backed buffer, without a copy
--EXTENSIONS--
ffi
--FILE--
<?php

require __DIR__ . '/../support/interop/transfers.php';
require __DIR__ . '/../support/interop/FfiBuffer.php';

use Tests\Interop\FfiBuffer;

checkTransfers(fn (int $size) => new FfiBuffer($size), function (FfiBuffer $host, string $bytes): string {
    FFI::memcpy($host->data, $bytes, strlen($bytes));
    return FFI::string($host->data, FFI::sizeof($host->data));
});
?>
--EXPECTF--
bufferTransfers: 7
inPlaceTransfers: 3
optionalTransfers: %d
