--TEST--
Only large blocking transfers of ordinary memory are staged, as the trace shows
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

$script = <<<'PHP'
    use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer};
    $context = Context::create();
    $queue = new CommandQueue($context);
    $buffer = new Buffer($context, 2000);
    $host = new HostBuffer(2000, DType::uint8);
    $buffer->write($queue, $host, 1023);
    $buffer->write($queue, $host, 1024);
    $buffer->read($queue, $host, 1025);
    $buffer->write($queue, $host, 1026, blocking_write: false);
    $buffer->write($queue, HostBuffer::pinned($context, 2000, DType::uint8), 1027);
    PHP;
foreach (['1', '0'] as $staging) {
    $trace = scratchDirectory() . '/trace.json';
    $settings = ['trace' => $trace, 'staging' => $staging, 'staging_min_size' => '1K'];
    $ending = implode(runProcess(phpCommand(...extensionOptions($settings), ...['-r', $script])));
    preg_match_all('/(staged \w+).*?(\d+) bytes/', file_get_contents($trace), $matches);
    show([$ending, $matches[1], $matches[2]]);
}
?>
--EXPECT--
["exit 0",["staged write","staged read"],["1024","1025"]]
["exit 0",[],[]]
