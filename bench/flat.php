<?php

// Shows the memory that DeviceArray holds, and the programs that it builds, in long runs. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use InvalidArgumentException;
use Rindow\OpenCL\Tests\Fpm;
use RuntimeException;

use function Rindow\OpenCL\Examples\options;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';
require __DIR__ . '/../tests/support/fpm.php';

const SOAK_USAGE = <<<'TEXT'
    usage: tools/run bench/flat.php [options]
      --only=A,B   only these rows
      --host       let small arrays be computed on the host, as they are by default
      --quick      a hundredth of the work

    TEXT;
const SOAKS = [
    'steps' => ['%s steps of `$x = $x * 0.99 + $y`', 1_000_000],
    'requests' => ['%s php-fpm requests with a persistent array', 10_000],
    'lengths' => ['arrays of %s lengths, with no warm-up', 1000],
    'load' => ['`load()` of %s MiB', 1024],
];

/** @return list<array<string, int>> the two readings */
function soakInChild(string $name, int $count, string $trace): array
{
    $command = [...Peers::php('ours', ['rindow_opencl.trace' => $trace]), __DIR__ . '/flat/child.php', $name, "$count"];
    return json_decode((string) strrchr(Child::run($command)->output, "\n"), true, flags: JSON_THROW_ON_ERROR);
}

/** @return list<array<string, int>> the two readings */
function soakInFpm(int $count, string $trace): array
{
    $fpm = new Fpm(['rindow_opencl.trace' => $trace]);
    $ask = fn (array $query): string => $fpm->request(__DIR__ . '/flat/request.php', $query)['body'];
    $readings = [];
    foreach (['start' => 100, 'end' => $count] as $gauge => $requests) {
        for ($i = 0; $i < $requests; $i++) {
            $answer = $ask(['factor' => 3 + $i]);
            $answer === 'correct' || throw new RuntimeException("a request answered: $answer");
        }
        $answer = $ask(['gauge' => $gauge]);
        $readings[] = json_decode($answer, true) ?? throw new RuntimeException("a request answered: $answer");
    }
    $fpm->stop();
    return $readings;
}

/** @return list<string> */
function soak(string $name, int $count): array
{
    if ($name === 'requests' && Fpm::binary() === null) {
        return ['not run: no php-fpm was found'];
    }
    $trace = scratchDirectory() . '/trace.json';
    $watch = new Stopwatch();
    [$before, $after] = $name === 'requests' ? soakInFpm($count, $trace) : soakInChild($name, $count, $trace);
    $cells = [Timing::format($watch->seconds())];
    foreach (['resident' => 1 << 20, 'heap' => 1 << 10, 'pool' => 1 << 10] as $what => $unit) {
        $cells[] = number_format($before[$what] / $unit) . ' → ' . number_format($after[$what] / $unit);
    }
    return [...$cells, ...array_map(strval(...), Gauge::builds($trace))];
}

/** @param array<string> $arguments */
function printSoaks(array $arguments): int
{
    $all = implode(',', array_keys(SOAKS));
    $options = options($arguments, ['only' => $all, 'host' => false, 'quick' => false, 'help' => false]);
    if ($options['help']) {
        echo SOAK_USAGE, "rows: $all\n";
        return 0;
    }
    $names = explode(',', $options['only']);
    foreach (array_diff($names, array_keys(SOAKS)) as $name) {
        throw new InvalidArgumentException("There is no row '$name'. There are: $all");
    }
    $options['host'] || ini_set(Peers::HOST_LIMIT, '0');
    echo (new Device())->heading();
    printHeader('Run', 'Time', 'Resident MiB', 'PHP heap KiB', 'Pool KiB', 'Builds in warm-up', 'Builds after');
    $correct = true;
    foreach ($names as $name) {
        [$title, $count] = SOAKS[$name];
        $count = $options['quick'] ? intdiv($count, 100) : $count;
        $correct = tryRow(sprintf($title, number_format($count)), fn (): array => soak($name, $count)) && $correct;
    }
    echo $correct ? "\nEvery result was correct.\n" : '';
    return $correct ? 0 : 1;
}

try {
    exit(printSoaks(array_slice($_SERVER['argv'], 1)));
} catch (Exception $e) {
    fwrite(STDERR, "bench: {$e->getMessage()}\n");
    exit(2);
}
