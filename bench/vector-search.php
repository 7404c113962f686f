<?php

// Measures the requests a second of examples/vector-search.php under a real php-fpm, beside the same in plain PHP.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use Rindow\OpenCL\{CommandQueue, DeviceArray, DType, OpenCL};
use Rindow\OpenCL\Tests\Fpm;
use RuntimeException;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';
require __DIR__ . '/../tests/support/fpm.php';

const VECTOR_SEARCH_USAGE = <<<'TEXT'
    usage: tools/run bench/vector-search.php [options]
      --vectors=N      the rows of the file (default 20000). Plain PHP needs 16 bytes of memory for each number
      --dimensions=N   the numbers in each (default 384)
      --requests=N     how many each side answers, one after another, or as many as take 5 s (default 2000)

    TEXT;
const DISTINCT_QUERIES = 5;

/** @return list<float> */
function unitVector(int $dimensions): array
{
    $numbers = array_map(fn (): float => mt_rand() / mt_getrandmax() - 0.5, range(1, $dimensions));
    $length = sqrt(array_sum(array_map(fn (float $x): float => $x * $x, $numbers)));
    return array_map(fn (float $x): float => round($x / $length, 7), $numbers);
}

/** Writes the same vectors as a .npy file and as PHP files, and returns the name of the first. */
function writeVectors(string $folder, int $count, int $dimensions): string
{
    $bytes = '';
    for ($first = 0; $first < $count; $first += 500) {
        $rows = array_map(fn (): array => unitVector($dimensions), range(1, min(500, $count - $first)));
        $literal = json_encode($rows, JSON_PRESERVE_ZERO_FRACTION);
        file_put_contents(sprintf('%s/%09d.php', $folder, $first), "<?php return $literal;");
        $bytes .= pack('f*', ...array_merge(...$rows));
    }
    DeviceArray::fromString($bytes, DType::float32, [$count, $dimensions])->save("$folder/vectors.npy");
    return "$folder/vectors.npy";
}

/**
 * @param list<string> $queries
 * @return array{list<string>, list<array{ids: list<int>, scores: list<float>, jit?: bool}>} the cells and the answers
 */
function serve(Fpm $fpm, string $script, array $queries, int $requests): array
{
    $ask = function (string $query) use ($fpm, $script): string {
        ['status' => $status, 'body' => $body, 'errors' => $errors] = $fpm->request($script, body: $query);
        return $status === 200 && $errors === '' ? $body : throw new RuntimeException("$script: $body $errors");
    };
    $watch = new Stopwatch();
    $ask($queries[0]);
    $first = $watch->seconds();
    $answers = array_map($ask, $queries);

    $watch = new Stopwatch();
    for ($done = 0; $done < $requests && $watch->seconds() < 5; $done++) {
        if ($ask($queries[$done % count($queries)]) !== $answers[$done % count($queries)]) {
            throw new RuntimeException("$script gave two answers to one query");
        }
    }
    return [
        [Timing::format($first), number_format($done / $watch->seconds(), 1)],
        array_map(fn (string $json) => json_decode($json, true, flags: JSON_THROW_ON_ERROR), $answers),
    ];
}

try {
    ini_set('memory_limit', '-1');
    $defaults = ['vectors' => 20_000, 'dimensions' => 384, 'requests' => 2000, 'help' => false];
    $options = commandLine($defaults);
    if ($options['help']) {
        echo VECTOR_SEARCH_USAGE;
        exit;
    }
    ['vectors' => $count, 'dimensions' => $dimensions, 'requests' => $requests] = $options;
    echo 'Device: ', CommandQueue::shared()->getDevice()->getInfo(0, OpenCL::CL_DEVICE_NAME), "\n";
    printf("The best 10 of %s vectors of %d numbers, by one php-fpm worker.\n", number_format($count), $dimensions);

    mt_srand(1);
    $file = writeVectors(scratchDirectory(), $count, $dimensions);
    $queries = array_map(fn (): string => (string) json_encode(unitVector($dimensions)), range(1, DISTINCT_QUERIES));
    $opcache = is_file(ini_get('extension_dir') . '/opcache.so') ? ['zend_extension' => 'opcache'] : [];
    $fpm = new Fpm($opcache + [
        'extension_dir' => (string) ini_get('extension_dir'),
        'memory_limit' => -1,
        'max_execution_time' => 0,
        'opcache.file_update_protection' => 0,
        'opcache.jit' => 'tracing',
        'opcache.jit_buffer_size' => '16M',
        'opcache.memory_consumption' => 64 + intdiv($count * ($dimensions + 8) * 40, 1 << 20),
    ], variables: ['VECTORS' => $file]);

    printHeader('Search', 'First request', 'Requests a second');
    [$cells, $ours] = serve($fpm, __DIR__ . '/../examples/vector-search.php', $queries, $requests);
    printRow('DeviceArray', ...$cells);
    [$cells, $plain] = serve($fpm, __DIR__ . '/vector-search/plain.php', $queries, $requests);
    printRow('plain PHP, ' . ($plain[0]['jit'] ?? false ? 'with' : 'without') . ' the JIT', ...$cells);

    foreach ($ours as $i => ['ids' => $ids, 'scores' => $scores]) {
        $errors = array_map(fn (float $a, float $b): float => abs($a - $b), $scores, $plain[$i]['scores']);
        if ($ids !== $plain[$i]['ids'] || !(array_sum($errors) < 1e-4)) {
            throw new RuntimeException('the matches differ: ' . json_encode([$ours[$i], $plain[$i]]));
        }
    }
    echo "\nBoth gave the same matches.\n";
} catch (Exception $e) {
    fwrite(STDERR, "bench: {$e->getMessage()}\n");
    exit(1);
}
