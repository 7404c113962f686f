--TEST--
k-means ends at the means of its clusters, wherever they lie
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
?>
--FILE--
<?php
use Rindow\OpenCL\Rubix\Clusterers\KMeans;
use Rubix\ML\Clusterers\Seeders\Preset;
use Rubix\ML\Datasets\Unlabeled;
use Rubix\ML\Kernels\Distance\{Cosine, Euclidean, Manhattan};

require __DIR__ . '/../support/rubix/cases.php';

function meanOf(array $samples): array
{
    return array_map(fn ($j) => array_sum(array_column($samples, $j)) / count($samples), array_keys(reset($samples)));
}

mt_srand(3);
$cases = [
    'plain' => [blobs(90, 4, apart: 100), new Euclidean(), 1e-4],
    'far from the origin' => [blobs(90, 4, 1.7e9, 100), new Euclidean(), 1e-4],
    'far apart' => [blobs(90, 4, apart: 1e5), new Euclidean(), 0.1],
    'Manhattan' => [blobs(90, 4, apart: 100), new Manhattan(), 1e-4],
    'cosine' => [blobs(90, 4, apart: 100), new Cosine(), 1e-4],
    'unknown kernel' => [blobs(90, 4, apart: 100), new FirstFeature(), 1e-9],
];
foreach (isOnHost() ? $cases : array_slice($cases, 0, 3) as $name => [$samples, $kernel, $tolerance]) {
    foreach (dtypes() as $dtype) {
        $estimator = new KMeans(3, kernel: $kernel, dtype: $dtype);
        $estimator->train($dataset = new Unlabeled($samples));
        [$clusters, $centroids] = [$estimator->predict($dataset), $estimator->centroids()];
        $distances = array_map(fn ($sample) => distancesTo($centroids, $sample, $kernel), $samples);
        $mean = fn ($cluster) => meanOf(array_intersect_key($samples, array_flip(array_keys($clusters, $cluster))));
        $shares = fn ($row) => array_map(fn ($to) => 1 / array_sum(array_map(fn ($other) => $to / $other, $row)), $row);
        $inertia = array_sum(array_map(min(...), $distances)) / 90;
        $checks = [
            $clusters === array_merge(...array_fill(0, 30, array_slice($clusters, 0, 3))),
            $estimator->sizes() === [30, 30, 30],
            greatestDifference($centroids, array_map($mean, [0, 1, 2])) < $tolerance,
            abs(array_slice($estimator->losses(), -1)[0] / $inertia - 1) < 1e-3,
            greatestDifference($estimator->proba($dataset), array_map($shares, $distances)) < 1e-4,
        ];
        echo in_array(false, $checks) ? "wrong: $name, dtype $dtype: " . json_encode($checks) . "\n" : '';
    }
}

// A centroid with no samples stays, and earlier samples keep their weight.
$estimator = new KMeans(3, seeder: new Preset([[0], [1], [100]]));
$estimator->setLogger($log = new Transcript());
$estimator->train(new Unlabeled([[0], [2], [10], [12]]));
show([$estimator->centroids(), $estimator->sizes(), iterator_to_array($estimator->steps())]);
echo implode("\n", $log->lines), "\n";
$estimator->partial(new Unlabeled([[3], [5]]));
show([$estimator->centroids(), $estimator->sizes(), $estimator->predictSample([6.75])]);
show(round($estimator->probaSample([11])[1], 6));

$estimator = new KMeans(2);
$estimator->train(new Unlabeled([[4.0], [4.0], [4.0]]));
show([$estimator->centroids(), $estimator->sizes(), $estimator->losses()]);

// Outliers in the first and last rows cost the other clusters no digits.
$samples = table(400, 1, fn ($i) => $i % 399 === 0 ? 99999999 : $i % 2 * 3);
$estimator = new KMeans(3, seeder: new Preset([[0], [2], [1e8]]), dtype: Rindow\OpenCL\DType::float32);
$estimator->train(new Unlabeled($samples));
show([array_slice($estimator->centroids(), 0, 2), $estimator->sizes()]);
?>
--EXPECT--
[[[1.0],[11.0],[100]],[2,2,0],[{"epoch":1,"loss":2.0},{"epoch":2,"loss":1.0},{"epoch":3,"loss":1.0}]]
Training K Means (k: 3, batch size: 128, epochs: 1000, min change: 0.0001, window: 5, kernel: Euclidean, seeder: Preset)
Epoch: 1, Inertia: 2
Epoch: 2, Inertia: 1
Epoch: 3, Inertia: 1
Training complete
[[[2.5],[11.0],[100]],[4,2,0],0]
1.0
[[[4.0],[4.0]],[3,0],{"1":0.0}]
[[[0.0],[3.0]],[199,199,2]]
