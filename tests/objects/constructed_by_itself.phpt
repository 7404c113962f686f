--TEST--
User code that a constructor runs cannot construct the same object in between
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$buffer = (new ReflectionClass(Buffer::class))->newInstanceWithoutConstructor();
$meddler = new class ($buffer, $context) {
    public function __construct(private Buffer $buffer, private Context $context)
    {
    }

    public function count(): int
    {
        return 1;
    }

    public function dtype(): int
    {
        return DType::int32;
    }

    public function dump(): string
    {
        $this->buffer->__construct($this->context, 8, OpenCL::CL_MEM_COPY_HOST_PTR, ints(1, 2));
        return pack('l', 3);
    }

    public function load(string $bytes): void
    {
    }
};
fails(fn () => $buffer->__construct($context, 4, OpenCL::CL_MEM_COPY_HOST_PTR, $meddler));
show(contents(new CommandQueue($context), $buffer));
?>
--EXPECTF--
LogicException: %s
[1,2]
