<?php

// Times this extension beside its peers on the current device. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use InvalidArgumentException;
use RuntimeException;

use function Rindow\OpenCL\Examples\options;

require __DIR__ . '/autoload.php';
require __DIR__ . '/../examples/support/options.php';
require_once __DIR__ . '/../tests/support/fpm.php';
require_once __DIR__ . '/../tests/support/process.php';

const USAGE = <<<'TEXT'
    usage: tools/run bench/run.php [options]
      --rows=A,B    only these rows; * matches any text, as in --rows='matrix-*'
      --peers=A,B   only these peers
      --rounds=N    samples for each median, instead of each row's own number
      --json=FILE   also write the results to FILE

    TEXT;

/**
 * The names that match a comma-separated list of patterns.
 *
 * @param list<string> $names
 * @return list<string>
 */
function choose(string $patterns, array $names, string $kind): array
{
    $chosen = [];
    foreach (explode(',', $patterns) as $pattern) {
        $chosen += array_filter($names, fn (string $name): bool => fnmatch($pattern, $name))
            ?: throw new InvalidArgumentException("No $kind matches '$pattern'. There are: " . implode(', ', $names));
    }
    return array_values($chosen);
}

/** @param array<string> $arguments */
function main(array $arguments): int
{
    $options = options($arguments, ['rows' => '*', 'peers' => '*', 'rounds' => 0, 'json' => '', 'help' => false]);
    if ($options['help']) {
        $rows = wordwrap('rows: ' . implode(' ', array_column((new Rows(true))->all(), 'id')), 110, "\n  ");
        echo USAGE, $rows, "\npeers: ", implode(' ', array_keys(Peers::NAMES)), "\n";
        return 0;
    }
    $device = new Device();
    $rows = (new Rows($device->isGpu))->all();
    $ids = choose($options['rows'], array_column($rows, 'id'), 'row');
    $peers = choose($options['peers'], array_keys(Peers::NAMES), 'peer');
    $runner = new Runner(new Peers($device), $peers, $options['rounds'] ?: null);

    $report = new Report($device);
    foreach (array_filter($rows, fn (Row $row): bool => in_array($row->id, $ids, true)) as $row) {
        $watch = new Stopwatch();
        $cells = $runner->measure($row);
        $report->add($row, $cells, $runner->failures[$row->id] ?? []);
        fprintf(STDERR, "measured %s in %.1f s\n", $row->id, $watch->seconds());
        // After each row, so that an interrupted run keeps what it has.
        if ($options['json'] !== '' && !@file_put_contents($options['json'], $report->json())) {
            throw new RuntimeException("$options[json] cannot be written");
        }
    }
    echo $report->text(), "\n";
    foreach ($runner->absent as $what => $reason) {
        echo "Absent: $what: $reason.\n";
    }
    foreach ($runner->failures as $id => $reasons) {
        foreach ($reasons as $peer => $reason) {
            echo 'FAILED: ', Peers::NAMES[$peer], " in the row $id: $reason.\n";
        }
    }
    echo $runner->failures === [] ? "Every result was correct, and came from that device.\n" : '';
    return $runner->failures === [] ? 0 : 1;
}

try {
    exit(main(array_slice($_SERVER['argv'], 1)));
} catch (Exception $e) {
    fwrite(STDERR, "bench: {$e->getMessage()}\n");
    exit(2);
}
