--TEST--
A subclass's destructor may use its object, and revive it, in a cycle and at shutdown
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};

require __DIR__ . '/../support/classic.php';

class Talkative extends Buffer
{
    public static ?Talkative $revived = null;
    public CommandQueue $queue;
    public Talkative $self;

    public function __destruct()
    {
        show(contents($this->queue, $this));
        self::$revived = $this;
    }
}

function make(int $value): Talkative
{
    $buffer = Talkative::fromArray($context = Context::create(), [$value], DType::int32);
    [$buffer->queue, $buffer->self] = [new CommandQueue($context), $buffer];
    return $buffer;
}

make(1);
gc_collect_cycles();
show(contents(Talkative::$revived->queue, Talkative::$revived));
$last = make(2);
echo "end\n";
?>
--EXPECT--
[1]
[1]
end
[2]
