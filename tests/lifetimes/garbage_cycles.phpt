--TEST--
Buffers that only cycles hold are collected before they fill the device
--INI--
zend.enable_gc=1
--FILE--
<?php

use Rindow\OpenCL\Buffer;

require __DIR__ . '/../support/common.php';

class Job
{
    public static int $alive = 0;
    public Job $itself;

    public function __construct(public Buffer $data)
    {
        $this->itself = $this;
        self::$alive++;
    }

    public function __destruct()
    {
        self::$alive--;
    }
}

[$context] = contextAndQueue();
$most = 0;
for ($i = 0; $i < 200; $i++) {
    new Job(new Buffer($context, 16 << 20));
    $most = max($most, Job::$alive);
}
show($most <= 40);
?>
--EXPECT--
true
