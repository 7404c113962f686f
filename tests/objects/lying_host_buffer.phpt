--TEST--
A host buffer that lies about its size, or throws, cannot make a transfer overrun
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, OpenCL};

require __DIR__ . '/../support/objects.php';

$context = Context::create();
$queue = new CommandQueue($context);
$buffer = Buffer::fromArray($context, [1, 2, 3, 4], DType::int32);
$transfers = function (object $host) use ($context, $queue, $buffer) {
    $calls = [
        fn () => new Buffer($context, 16, OpenCL::CL_MEM_COPY_HOST_PTR, $host),
        fn () => $buffer->read($queue, $host),
        fn () => $buffer->write($queue, $host),
        fn () => $buffer->readRect($queue, $host, [16]),
        fn () => $buffer->writeRect($queue, $host, [16]),
        fn () => $buffer->fill($queue, $host, pattern_size: 4),
    ];
    show(array_count_values(array_map(fn (callable $call) => typeOf(thrownBy($call)), $calls)));
};

echo "a subclass is measured by its memory, not by its methods\n";
$liar = new class (1, DType::int32) extends HostBuffer {
    public function count(): int
    {
        return 1000;
    }

    public function bytes(): int
    {
        return 4000;
    }

    public function dtype(): int
    {
        throw new DomainException('not asked');
    }
};
$transfers($liar);
$buffer->read($queue, $liar, 4);
show($liar->toArray());

echo "a buffer written in PHP is measured by what dump() returns\n";
$written = fn (mixed $count, mixed $dtype, callable $dump) => new class ($count, $dtype, $dump) {
    public function __construct(private mixed $count, private mixed $dtype, private Closure $dump)
    {
    }

    public function count(): mixed
    {
        return $this->count;
    }

    public function dtype(): mixed
    {
        return $this->dtype;
    }

    public function dump(): mixed
    {
        return ($this->dump)();
    }

    public function load(string $bytes): void
    {
    }
};
$transfers($written(1000, DType::int32, fn () => 'four'));
$transfers($written(-1, DType::int32, fn () => 'four'));
$transfers($written(PHP_INT_MAX, DType::int32, fn () => 'four'));
$transfers($written('many', DType::int32, fn () => 'four'));
$transfers($written(4, 99, fn () => 'four'));
$transfers($written(4, DType::int32, fn () => 16));
$transfers($written(4, DType::int32, fn () => throw new DomainException('from dump')));
show(contents($queue, $buffer));
?>
--EXPECT--
a subclass is measured by its memory, not by its methods
{"InvalidArgumentException":6}
[1]
a buffer written in PHP is measured by what dump() returns
{"InvalidArgumentException":6}
{"InvalidArgumentException":6}
{"InvalidArgumentException":6}
{"InvalidArgumentException":6}
{"InvalidArgumentException":6}
{"InvalidArgumentException":6}
{"DomainException":6}
[1,2,3,4]
