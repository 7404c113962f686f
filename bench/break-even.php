<?php

// Finds the sizes from which a DeviceArray is faster than plain PHP with the JIT, and what a first call costs.
// Usage: tools/run bench/break-even.php [--largest=1048576]

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Exception;
use Rindow\OpenCL\{CommandQueue, DeviceArray, OpenCL};
use RuntimeException;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';

/** @return array<string, array{Closure, Closure}> each job on a DeviceArray, and on a PHP list */
function smallJobs(): array
{
    $rounds = function (float $x): float {
        for ($y = 0.0, $round = 0; $round < 100; $round++) {
            $y = $y * $y * 0.125 + $x;
        }
        return $y;
    };
    return [
        'sum' => [fn (DeviceArray $a) => $a->sum(), array_sum(...)],
        '`sqrt(a*a + 1)`' => [fn (DeviceArray $a) => $a->mul($a)->add(1)->sqrt(), function (array $list): array {
            $results = [];
            foreach ($list as $x) {
                $results[] = sqrt($x * $x + 1);
            }
            return $results;
        }],
        'keep half' => [fn (DeviceArray $a) => $a->filter($a->gt(0.5)), function (array $list): array {
            $kept = [];
            foreach ($list as $x) {
                if ($x > 0.5) {
                    $kept[] = $x;
                }
            }
            return $kept;
        }],
        'sort' => [fn (DeviceArray $a) => $a->sort(), function (array $list): array {
            sort($list);
            return $list;
        }],
        '`map()` of 100 rounds' => [fn (DeviceArray $a) => $a->map($rounds), fn (array $l) => array_map($rounds, $l)],
    ];
}

/** @return iterable<int, list<float>> by size, from 16 elements up, doubling */
function growingLists(int $largest): iterable
{
    mt_srand(1);
    $list = [];
    foreach (range(4, (int) log(max(16, $largest), 2)) as $power) {
        $size = 1 << $power;
        while (count($list) < $size) {
            $list[] = mt_rand(0, 0xffffff) / 2.0 ** 24;
        }
        yield $size => $list;
    }
}

/**
 * The seconds of a warm call, as a median unless it is long, and a sum of the result that depends on its order.
 *
 * @return array{float, float}
 */
function timeJob(Closure $job): array
{
    $result = $job();
    $checksum = 0.0;
    foreach ($result instanceof DeviceArray ? $result->toArray() : (array) $result as $i => $x) {
        $checksum += $x * sqrt($i + 1);
    }
    $once = Timing::medians([$job], 1)[0];
    return [$once > 0.05 ? $once : Timing::medians([$job], (int) max(3, min(101, 0.02 / $once)))[0], $checksum];
}

/**
 * The size from which the device wins at every larger one too.
 *
 * @param array<int, array{float, float}> $ours
 * @param array<int, array{float, float}> $plain
 */
function breakEven(array $ours, array $plain): string
{
    $from = null;
    foreach ($ours as $size => [$seconds, $checksum]) {
        if (!(abs($checksum / $plain[$size][1] - 1) < 1e-5)) {
            throw new RuntimeException("the result for $size elements differs from PHP's");
        }
        $from = $seconds < $plain[$size][0] ? $from ?? $size : null;
    }
    return $from === null ? 'never' : number_format($from);
}

function printFirstCosts(): void
{
    $watch = new Stopwatch();
    $device = CommandQueue::shared()->getDevice();
    $start = Timing::format($watch->seconds());
    echo 'Device: ', $device->getInfo(0, OpenCL::CL_DEVICE_NAME), ', PHP ', PHP_VERSION, "\n";

    // A new literal makes a kernel that no cache has seen.
    $literal = random_int(1 << 20, 1 << 30);
    $unseen = eval("return fn (int \$x): int => \$x ^ $literal;");
    $usual = (string) ini_set(Peers::HOST_LIMIT, '0');
    $watch = new Stopwatch();
    if (DeviceArray::fromArray([0, 1])->map($unseen)->toArray() !== [$literal, $literal ^ 1]) {
        throw new RuntimeException('the first kernel gave a wrong result');
    }
    echo "Starting the driver takes $start, and a first kernel that no cache has seen ";
    echo Timing::format($watch->seconds()), ".\n";
    ini_set(Peers::HOST_LIMIT, $usual);
}

/** @return array<string, array<int, array{float, float}>> by job and size */
function timePlainJobs(int $largest): array
{
    $times = [];
    foreach (growingLists($largest) as $size => $list) {
        foreach (smallJobs() as $title => [, $inPhp]) {
            $times[$title][$size] = timeJob(fn () => $inPhp($list));
        }
    }
    return $times;
}

/**
 * @param array<int, array{float, float}> $plain
 * @return list<string>
 */
function breakEvenCells(Closure $job, array $plain, int $largest): array
{
    $queue = CommandQueue::shared();
    $resident = $converted = [];
    foreach (growingLists($largest) as $size => $list) {
        $array = DeviceArray::fromArray($list);
        $resident[$size] = timeJob(function () use ($job, $array, $queue): DeviceArray|float {
            $result = $job($array);
            if ($result instanceof DeviceArray) {
                $result->evaluate();
                $queue->finish();
            }
            return $result;
        });
        $converted[$size] = timeJob(function () use ($job, $list): array|float {
            $result = $job(DeviceArray::fromArray($list));
            return $result instanceof DeviceArray ? $result->toArray() : $result;
        });
    }
    $atLargest = fn (array $times): string => Timing::format(end($times)[0]);
    return [
        breakEven($resident, $plain),
        breakEven($converted, $plain),
        ...array_map($atLargest, [$resident, $converted, $plain]),
    ];
}

try {
    ini_set('memory_limit', '-1');
    // --plain is the child process, which has the JIT.
    $options = commandLine(['largest' => 1 << 20, 'plain' => false]);
    $largest = $options['largest'];
    if ($options['plain']) {
        PlainPhp::requireJit();
        echo "\n", json_encode(timePlainJobs($largest));
        exit;
    }
    printFirstCosts();
    $output = PlainPhp::run(__FILE__, '--plain', "--largest=$largest");
    $plain = $output === null ? timePlainJobs($largest) : json_decode((string) strrchr($output, "\n"), true);
    echo 'The sizes from which the device is faster than PHP ', $output === null ? 'without' : 'with', ' the JIT, ';
    echo 'and the times for ', number_format((int) array_key_last($plain['sum'])), " floats.\n";
    echo "Resident data is on the device already. With lists, it comes from a PHP list and goes back to one.\n";

    printHeader('Work', 'Resident: wins from', 'With lists: wins from', 'Resident', 'With lists', 'Plain PHP');
    $isRight = true;
    foreach (smallJobs() as $title => [$job]) {
        $isRight = tryRow($title, fn (): array => breakEvenCells($job, $plain[$title], $largest)) && $isRight;
    }
    exit($isRight ? 0 : 1);
} catch (Exception $e) {
    fwrite(STDERR, "bench: {$e->getMessage()}\n");
    exit(1);
}
