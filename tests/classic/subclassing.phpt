--TEST--
Subclasses of the eight classes run a kernel, with untyped overrides and properties of their own
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, DType, EventList, Kernel, OpenCL, PlatformList, Program};

require __DIR__ . '/../support/classic.php';

$platforms = new class extends PlatformList {
    #[ReturnTypeWillChange]
    public function getInfo($index, $param_name)
    {
        return 'overridden';
    }
};
$devices = new class (deviceInfo(OpenCL::CL_DEVICE_PLATFORM)) extends DeviceList {
    public array $notes = ['mine'];
};
$context = new class ($devices->getOne(0)) extends Context {
};
$queue = new class ($context) extends CommandQueue {
    public int $finished = 0;

    #[ReturnTypeWillChange]
    public function finish()
    {
        parent::finish();
        return ++$this->finished;
    }
};
$program = new class ($context) extends Program {
    public function __construct(Context $context)
    {
        parent::__construct($context, classicSource());
        $this->build();
    }
};
$kernel = new class ($program, 'coordinates') extends Kernel {
};
$events = new class extends EventList {
    public function count(): int
    {
        return 100 + parent::count();
    }
};
$buffer = new class ($queue, 3) extends Buffer implements ArrayAccess, Countable {
    public function __construct(private CommandQueue $queue, int $count)
    {
        parent::__construct($queue->getContext(), 4 * $count, dtype: DType::int32);
    }

    public function count(): int
    {
        return intdiv($this->bytes(), $this->value_size());
    }

    public function offsetExists(mixed $offset): bool
    {
        return $offset < count($this);
    }

    public function offsetGet(mixed $offset): mixed
    {
        return contents($this->queue, $this)[$offset];
    }

    public function offsetSet(mixed $offset, mixed $value): void
    {
        $this->write($this->queue, ints($value), 4, 4 * $offset);
    }

    public function offsetUnset(mixed $offset): void
    {
        $this[$offset] = 0;
    }
};

$kernel->setArg(0, $buffer);
$kernel->enqueueNDRange($queue, [3], events: $events);
$buffer[0] = 7;
unset($buffer[1]);
show([$queue->finish(), count($events), count($buffer), isset($buffer[3]), $buffer[0], $buffer[1], $buffer[2]]);
show([$platforms->getInfo(0, 0), count(new DeviceList($platforms)) > 0, $devices->notes]);

echo "queries give back the subclass's own object\n";
show([$queue->getContext() === $context, $kernel->getInfo(OpenCL::CL_KERNEL_PROGRAM) === $program]);
?>
--EXPECT--
[1,101,3,false,7,0,2]
["overridden",true,["mine"]]
queries give back the subclass's own object
[true,true]
