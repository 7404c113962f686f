--TEST--
HostBuffers serialized in format version 1 still open, and are written the same way
--FILE--
<?php

use Rindow\OpenCL\HostBuffer;

require __DIR__ . '/../support/common.php';

class StoredWeights extends HostBuffer
{
    public string $label = '';
    protected array $shape = [];
    private int $epoch = 0;

    public function properties(): array
    {
        return [$this->label, $this->shape, $this->epoch];
    }
}

// One buffer a line, with C escapes for the bytes that are not text.
foreach (file(__DIR__ . '/host_buffer_v1.txt', FILE_IGNORE_NEW_LINES) as $line) {
    $stored = stripcslashes($line);
    $buffer = unserialize($stored);
    show([$buffer->dtype(), $buffer->toArray(), serialize($buffer) === $stored]);
}
show($buffer->properties());
?>
--EXPECT--
[1,[true,false],true]
[3,[-2,258],true]
[7,[1,65535],true]
[5,[1099511627776],true]
[11,[1.0,-0.5],true]
[13,[0.1],true]
[16,[[1.0,-2.0]],true]
[12,[1.5,-2.0],true]
["dense",[1,2],7]
