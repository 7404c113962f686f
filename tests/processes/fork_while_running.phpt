--TEST--
A child forked while a kernel runs exits with its own status and output, and does not wait for that kernel
--EXTENSIONS--
pcntl
--FILE--
<?php

use Rindow\OpenCL\{EventList, OpenCL};

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();
$spin = $program->kernel('spin');
$buffer = intBuffer($context);
$rounds = str_starts_with(deviceName(), 'Oclgrind') || isRusticlBefore(25) ? 1000 : 10_000_000;

$endings = [
    'exit' => fn () => exit(7),
    'a message' => fn () => exit("said on the way out\n"),
    'an uncaught exception' => fn () => throw new LogicException(),
];
foreach ($endings as $name => $end) {
    $events = new EventList();
    $spin->run($queue, 4, [$buffer, $rounds], events: $events);
    do {
        $queue->flush();
    } while ($events->getInfo(OpenCL::CL_EVENT_COMMAND_EXECUTION_STATUS) === OpenCL::CL_QUEUED);
    if (($child = pcntl_fork()) === 0) {
        error_reporting(0);
        $end();
    }
    pcntl_waitpid($child, $status);
    echo "$name: ";
    show([pcntl_wifexited($status), pcntl_wexitstatus($status)]);
}
show($buffer->toArray($queue));
?>
--EXPECT--
exit: [true,7]
said on the way out
a message: [true,0]
an uncaught exception: [true,255]
[4,5,6,7]
