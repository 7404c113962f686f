--TEST--
An error that nobody collects is a warning at the end of the request
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};

require __DIR__ . '/../support/closures.php';

$start = <<<'PHP'
    $queue = new CommandQueue(Context::create());
    $out = Buffer::fromArray($queue->getContext(), [0], DType::int32);
    $kernel = new Rindow\OpenCL\ClosureKernel(function (array &$out): void {
        $out[$out[0] + 1] = 1;
    });
    $kernel->run($queue, 1, [$out]);
    PHP;
$endings = [
    'echo "the end";',
    'unset($queue, $kernel, $out); echo "all dropped";',
    'exit(3);',
    'set_error_handler(fn ($level, $message, $file, $line) => print("handled on line $line"));',
    'register_shutdown_function(fn () => fails($queue->finish(...)));',
];
foreach ($endings as $ending) {
    ob_start();
    showChild($start . $ending, settings: ['display_errors' => 1, 'log_errors' => 0, 'html_errors' => 0]);
    echo preg_replace('~ in /.*/child~', ' in child', ob_get_clean());
}
?>
--EXPECT--
the end
Warning: A ClosureKernel failed, and nothing waited for it: OutOfRangeException: Index 1 is outside $out, whose length is 1, in work-item 0 in child.php on line 4 (exit 0)
all dropped
Warning: A ClosureKernel failed, and nothing waited for it: OutOfRangeException: Index 1 is outside $out, whose length is 1, in work-item 0 in child.php on line 4 (exit 0)
Warning: A ClosureKernel failed, and nothing waited for it: OutOfRangeException: Index 1 is outside $out, whose length is 1, in work-item 0 in child.php on line 4 (exit 3)
handled on line 4 (exit 0)
OutOfRangeException: Index 1 is outside $out, whose length is 1, in work-item 0 (exit 0)
