<?php

// Prints what a first run and small arrays cost, beside the targets for them. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use RuntimeException;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';
require __DIR__ . '/../tests/support/process.php';

const FIRST_RUN_USAGE = <<<'TEXT'
    usage: tools/run bench/first-run.php [options]
      --only=A,B      only these parts
      --against=FILE  another build of the extension, to compare the first calls with
      --python=PATH   a Python with NumPy, which checks the results (default: BENCH_PYTHON, or python3)
      --rounds=N      how many times each process and loop runs, for a median (default: 3)
      --quick         tiny sizes and two rows: this checks the results, and its times mean nothing

    TEXT;
const PARTS = ['unit', 'analysis', 'million', 'first-calls', 'small', 'elements', 'large-elements', 'break-even'];

/** @return list<Target> from the second column of break-even.php's table */
function breakEvenTargets(int $largest): array
{
    $output = Child::run([...Peers::php('ours'), __DIR__ . '/break-even.php', "--largest=$largest"])->output;
    preg_match_all('/^\| (.+?) \| ([\d,]+|never) \|/m', $output, $rows, PREG_SET_ORDER)
        ?: throw new RuntimeException("break-even.php printed no table: $output");
    $hasJit = str_contains($output, 'with the JIT');
    return array_map(fn (array $row): Target => new Target(
        'The size from which a resident array beats PHP ' . ($hasJit ? 'with' : 'without') . " the JIT: $row[1]",
        $row[2] === 'never' ? 'not up to ' . number_format($largest) : $row[2],
        '64',
        $hasJit ? $row[2] !== 'never' && (int) str_replace(',', '', $row[2]) <= 64 : null
    ), $rows);
}

function printTargets(): bool
{
    $defaults = ['only' => '', 'against' => '', 'python' => Peers::python(), 'rounds' => 3];
    $options = commandLine([...$defaults, 'quick' => false, 'help' => false]);
    if ($options['help']) {
        echo FIRST_RUN_USAGE, 'parts: ', implode(',', PARTS), "\n";
        return true;
    }
    $names = chosenRows($options['only'], PARTS) ?: PARTS;
    $against = $options['against'] === '' ? '' : (realpath($options['against'])
        ?: throw new RuntimeException("there is no file $options[against]"));
    $device = new Device();
    echo $device->heading();

    [$quick, $rounds] = [$options['quick'], $options['quick'] ? 1 : $options['rounds']];
    $processes = new WholeProcesses($options['python'], $rounds);
    $ordinary = new OrdinaryWork($options['python'], $device->isGpu, $quick);
    $measure = fn (string $part): array => match ($part) {
        'unit' => $processes->unit(),
        'analysis' => $processes->analysis($quick ? 1000 : 30_000, 0.25, mayBuild: false),
        'million' => $processes->analysis($quick ? 2000 : 1_000_000, 5, mayBuild: true),
        'first-calls' => $ordinary->firstCalls($against),
        'small' => $ordinary->smallRows($quick ? 1e-6 : 0.2),
        'elements' => (new ElementLoops($quick ? 100 : 1000, $quick ? 1 : 11 * $rounds))->targets(),
        'large-elements' => (new ElementLoops($quick ? 200 : 1_000_000, $rounds))->targets(),
        default => breakEvenTargets($quick ? 16 : 32768),
    };
    printHeader('Work', 'Measured', 'Target', 'Met');
    $isRight = true;
    foreach ($names as $part) {
        $isRight = tryRows($part, fn () => array_map(fn (Target $target) => $target->cells(), $measure($part)))
            && $isRight;
    }
    $ordinary->printEachFirstCall();
    echo $isRight ? "\nEvery result was correct.\n" : '';
    return $isRight;
}

ini_set('memory_limit', '-1');
try {
    exit(printTargets() ? 0 : 1);
} catch (Exception $e) {
    fwrite(STDERR, "bench: {$e->getMessage()}\n");
    exit(2);
}
