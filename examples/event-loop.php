<?php

// A Revolt event loop keeps serving a timer while a kernel counts primes.

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Exception;
use Revolt\EventLoop;
use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, Program};
use RuntimeException;

require __DIR__ . '/support/options.php';

const AUTOLOADER = __DIR__ . '/../vendor/autoload.php';
const TICK_SECONDS = 0.05;
const SOURCE = <<<'CL'
    kernel void count_primes(global uint* count)
    {
        ulong n = get_global_id(0);
        for (ulong divisor = 2; divisor * divisor <= n; divisor++) {
            if (n % divisor == 0) {
                return;
            }
        }
        if (n >= 2) {
            atomic_inc(count);
        }
    }
    CL;

/** Waits like EventList::wait(), but lets the event loop run meanwhile. */
function await(EventList $events): void
{
    $suspension = EventLoop::getSuspension();
    EventLoop::onReadable($events->stream(), function (string $watcher) use ($suspension): void {
        EventLoop::cancel($watcher);
        $suspension->resume();
    });
    $suspension->suspend();
    $events->wait(); // returns at once, and throws if a command has failed
}

try {
    $below = commandLine(['below' => 5_000_000])['below'];
    if (is_file(AUTOLOADER)) {
        require AUTOLOADER;
    }
    if (!class_exists(EventLoop::class)) {
        throw new RuntimeException('this example needs revolt/event-loop: run "composer install" in the checkout');
    }

    $context = Context::create();
    $queue = new CommandQueue($context);
    $count = Buffer::fromArray($context, [0], DType::uint32);
    $done = new EventList();
    Program::fromSource($context, SOURCE)->kernel('count_primes')->run($queue, $below, [$count], events: $done);

    $start = microtime(true);
    $timer = EventLoop::repeat(TICK_SECONDS, function () use ($start): void {
        printf("tick at %.2f s\n", microtime(true) - $start);
    });
    await($done);
    EventLoop::cancel($timer);
    printf("%d primes below %d\n", $count->toArray($queue)[0], $below);
} catch (Exception $e) {
    fwrite(STDERR, "event-loop.php: {$e->getMessage()}\n");
    exit(1);
}
