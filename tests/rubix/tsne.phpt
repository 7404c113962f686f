--TEST--
t-SNE follows the gradient of its cost, and keeps clusters together at any scale
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
?>
--FILE--
<?php
use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Support\{Device, TsneForces};
use Rindow\OpenCL\Rubix\Transformers\TSNE;
use Rubix\ML\Kernels\Distance\Euclidean;

require __DIR__ . '/../support/rubix/cases.php';

/** The Kullback-Leibler divergence, but for a constant, where each point gives its two neighbours 1/2 each. */
function cost(array $points, array $neighbors): float
{
    $freedom = max(1, count($points[0]) - 1);
    $similarity = fn ($distance) => (1 + $distance ** 2 / $freedom) ** (-($freedom + 1) / 2);
    [$total, $cost] = [-count($points), 0];
    foreach ($points as $i => $point) {
        $row = array_map($similarity, distancesTo($points, $point, new Euclidean()));
        $total += array_sum($row);
        $cost -= log($row[$neighbors[$i][0]] * $row[$neighbors[$i][1]]) / 2 / count($points);
    }
    return $cost + log($total);
}

mt_srand(5);
// With nine points the affinities are a matrix of all pairs.
foreach (isOnHost() ? [[9, 1], [9, 2], [9, 3], [13, 1], [13, 2], [13, 3]] : [[13, 2]] as [$count, $dimensions]) {
    $neighbors = table($count, 2, fn ($i, $j) => ($i + 1 + $j * ($i % 3 + 1)) % $count);
    $points = table($count, $dimensions, fn () => 3 * uniform());
    $slope = function (int $i, int $j) use ($points, $neighbors): float {
        [$up, $down] = [$points, $points];
        [$up[$i][$j], $down[$i][$j]] = [$points[$i][$j] + 1e-5, $points[$i][$j] - 1e-5];
        return (cost($up, $neighbors) - cost($down, $neighbors)) / 2e-5;
    };
    foreach (dtypes() as $dtype) {
        $graph = [DeviceArray::ones([$count, 2]), DeviceArray::fromArray($neighbors)];
        $forces = new TsneForces($graph[0], $graph[1], 2, new Device(false), $dtype);
        [$gradient, $cost] = $forces->at(DeviceArray::fromArray($points, $dtype)->transpose()->copy(), 1);
        $error = greatestDifference($gradient->transpose()->toArray(), table($count, $dimensions, $slope))
            + abs($cost() - cost($points, $neighbors));
        echo $error < 1e-5 ? '' : "the gradient in $dimensions dimensions and dtype $dtype is off by $error\n";
    }
}

$cases = [
    'far from the origin' => [blobs(60, 6, 1.7e9), null],
    'far apart' => [blobs(60, 6, apart: 1e9), null],
    'small' => [blobs(60, 6, apart: 1e-11, width: 1e-12), null],
    'duplicates' => [blobs(60, 6, width: 0), null],
    'unknown kernel' => [blobs(60, 6), new FirstFeature()],
];
foreach (isOnHost() ? $cases : array_slice($cases, 0, 1) as $name => [$samples, $kernel]) {
    foreach (dtypes() as $dtype) {
        $embedder = new TSNE(perplexity: 10, epochs: 400, kernel: $kernel, dtype: $dtype);
        $embedder->setLogger($log = new Transcript());
        $points = $samples;
        $embedder->transform($points);
        foreach ($points as $i => $point) {
            $nearest = array_keys(nearestByForce($points, $point, 4, new Euclidean()));
            $strays = array_filter($nearest, fn ($j) => ($i - $j) % 3);
            echo $strays ? "wrong: $name, dtype $dtype, sample $i\n" : '';
        }
    }
}
$epochs = count($embedder->losses());
show([count($points), count($points[0]), $epochs > 20, count($log->lines) - $epochs]);
echo new TSNE(), "\n";

// It stops at the first gradient below the least, in the exaggerated epochs too.
$points = blobs(60, 6);
($embedder = new TSNE(perplexity: 10, minGradient: 0.02))->transform($points);
show([count($embedder->losses()) < 20, array_map(fn ($loss) => $loss < 0.02, array_slice($embedder->losses(), -2))]);

// Fewer samples than the perplexity.
$points = blobs(24, 6);
(new TSNE())->transform($points);
$classOfNearest = fn ($point) => array_keys(nearestByForce($points, $point, 2, new Euclidean()))[1] % 3;
show(array_map($classOfNearest, $points) === array_merge(...array_fill(0, 8, [0, 1, 2])));

$lone = [[1, 2, 3]];
(new TSNE())->transform($lone);
show($lone);
?>
--EXPECT--
[60,2,true,2]
t-SNE (dimensions: 2, rate: 100, perplexity: 30, exaggeration: 12, epochs: 1000, min gradient: 1.0E-7, window: 5, kernel: Euclidean)
[true,[false,true]]
true
[[0.0,0.0]]
