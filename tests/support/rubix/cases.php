<?php

// Seeded samples on which distances cancel or tie, and answers by brute force.

use Psr\Log\AbstractLogger;
use Rindow\OpenCL\{DeviceArray, DType};
use Rubix\ML\Kernels\Distance as Kernels;

require_once __DIR__ . '/../common.php';
require_once __DIR__ . '/library.php';

// Jobs as small as these would run in PHP. The second run of the tests has set a limit of its own.
if (ini_get('rindow_opencl.host_limit') === 'auto') {
    ini_set('rindow_opencl.host_limit', '1G');
}

/** A kernel that the package cannot know. */
class FirstFeature extends Kernels\Euclidean
{
    public function compute(array $a, array $b): float
    {
        return abs($a[0] - $b[0]);
    }
}

class Transcript extends AbstractLogger
{
    public array $lines = [];

    public function log($level, $message, array $context = []): void
    {
        $this->lines[] = $message;
    }
}

function isOnHost(): bool
{
    return ini_get('rindow_opencl.host_limit') !== '0';
}

/** Each kernel of a device is compiled for each dtype, so there only float32 is tried. It has the wider margins. */
function dtypes(): array
{
    return isOnHost() ? array_unique([DType::float32, DeviceArray::zeros(1)->dtype()]) : [DType::float32];
}

function uniform(): float
{
    return mt_rand() / mt_getrandmax();
}

/** @param callable(int, int): mixed $value gets the row and the column */
function table(int $rows, int $columns, callable $value): array
{
    $row = fn (int $i) => array_map(fn (int $j) => $value($i, $j), range(0, $columns - 1));
    return array_map($row, range(0, $rows - 1));
}

/** Three clusters of the given width, which take turns. */
function blobs(int $rows, int $columns, float $origin = 0, float $apart = 10, float $width = 1): array
{
    return table($rows, $columns, fn ($i, $j) => $origin + ($i + $j) % 3 * $apart + $width * uniform());
}

function hardSamples(int $rows, int $columns): array
{
    mt_srand(1);
    $few = table(5, $columns, uniform(...));
    return [
        'plain' => table($rows, $columns, uniform(...)),
        'signed' => table($rows, $columns, fn () => uniform() - 0.5),
        'far from the origin' => table($rows, $columns, fn () => 1.7e9 + uniform()),
        'ints that floats round' => table($rows, $columns, fn () => 1_700_000_000_000_000_000 + mt_rand(0, 999)),
        'far apart' => blobs($rows, $columns, apart: 1e9),
        'farther than floats resolve' => blobs($rows, $columns, apart: 1e15, width: 4),
        'duplicates' => table($rows, $columns, fn ($i, $j) => $few[$i % 5][$j]),
        'all equal' => table($rows, $columns, fn () => 3.5),
        'tenths' => table($rows, $columns, fn () => mt_rand(0, 6) / 10),
        'bits' => table($rows, $columns, fn () => (int) (uniform() < 0.3)),
        'an outlier' => table($rows, $columns, fn ($i) => $i === 0 ? 1e12 : uniform()),
        'tiny' => table($rows, $columns, fn () => 1e-50 * uniform()),
        'huge' => table($rows, $columns, fn () => 1e40 * uniform()),
        'a huge last one' => table($rows, $columns, fn ($i) => $i === $rows - 1 ? 1e30 : uniform()),
    ];
}

/** @return iterable<string, array{Kernels\Distance, array}> each kernel with the samples that it takes */
function kernelCases(int $rows, int $columns): iterable
{
    $numeric = hardSamples($rows, $columns);
    $gap = fn (mixed $value) => uniform() < 0.3 ? NAN : $value;
    $gaps = ['gaps' => table($rows, $columns, fn ($i) => $i === 7 ? NAN : $gap(uniform()))];
    $word = fn (int $i) => $i === $rows - 1 ? 'unseen' : ['1', '01', 'a', ''][mt_rand(0, 3)];
    $words = ['words' => table($rows, $columns, $word)];
    $mixed = ['mixed' => table($rows, $columns, fn ($i, $j) => $j % 2 ? $word($i) : $gap(mt_rand(0, 9) / 10))];
    $cases = [
        [new Kernels\Euclidean(), $numeric],
        [new Kernels\Manhattan(), $numeric],
        [new Kernels\Cosine(), $numeric],
        [new Kernels\Gower(0.7), $numeric + $gaps + $words + $mixed],
        [new Kernels\Diagonal(), $numeric],
        [new Kernels\Minkowski(3.3), $numeric],
        [new Kernels\Minkowski(INF), ['tenths' => $numeric['tenths']]],
        [new Kernels\SparseCosine(), $numeric],
        [new Kernels\Canberra(), $numeric],
        [new Kernels\Jaccard(), $numeric],
        [new Kernels\SafeEuclidean(), $numeric + $gaps],
        [new Kernels\Hamming(), $words],
        [new FirstFeature(), $numeric],
    ];
    // Compiling takes a device most of its time.
    foreach (isOnHost() || getenv('RUBIX_ALL_KERNELS') ? $cases : array_slice($cases, 0, 2) as [$kernel, $sets]) {
        foreach ($sets as $name => $samples) {
            yield $kernel::class . ", $name" => [$kernel, $samples];
        }
    }
}

/** @return list<float> with INF for NaN */
function distancesTo(array $samples, array $query, Kernels\Distance $kernel): array
{
    return array_map(fn ($sample) => is_nan($distance = $kernel->compute($query, $sample)) ? INF : $distance, $samples);
}

/** @return array<int, float> the distances by offset */
function nearestByForce(array $samples, array $query, int $k, Kernels\Distance $kernel): array
{
    $distances = distancesTo($samples, $query, $kernel);
    asort($distances);
    return array_slice($distances, 0, $k, true);
}

function greatestDifference(array $a, array $b): float
{
    count($a) === count($b) || throw new LengthException('The lengths differ');
    $differences = array_map(fn ($x, $y) => is_array($x) ? greatestDifference($x, $y) : abs($x - $y), $a, $b);
    return is_nan(array_sum($differences)) ? INF : max($differences);
}

/** Prints the class of what $call throws, and its message if that is this package's. */
function refused(callable $call): void
{
    $e = thrownBy($call);
    $isOurs = $e && str_contains($e->getFile(), 'packages/rubix') && !str_ends_with($e::class, 'LabelsAreMissing');
    echo $e ? str_replace('Rubix\ML\Exceptions', 'Rubix', $e::class) : 'nothing was thrown';
    echo $isOurs ? ": {$e->getMessage()}\n" : "\n";
}
