--TEST--
DBSCAN gives the textbook clusters under each kernel, with pairs exactly at the radius
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
?>
--FILE--
<?php
use Rindow\OpenCL\Rubix\Clusterers\DBSCAN;
use Rubix\ML\Datasets\Unlabeled;
use Rubix\ML\Graph\Trees\BallTree;

require __DIR__ . '/../support/rubix/cases.php';

function byForce(array $distances, float $radius, int $density): array
{
    $near = array_map(fn ($row) => array_keys(array_filter($row, fn ($to) => $to <= $radius)), $distances);
    [$clusters, $next] = [array_fill(0, count($near), -1), 0];
    foreach ($near as $seed => $open) {
        if ($clusters[$seed] === -1 && count($open) >= $density) {
            for ($clusters[$seed] = $next++; $open !== [];) {
                if ($clusters[$sample = array_pop($open)] === -1) {
                    $clusters[$sample] = $clusters[$seed];
                    array_push($open, ...count($near[$sample]) >= $density ? $near[$sample] : []);
                }
            }
        }
    }
    return $clusters;
}

$withSeveral = 0;
foreach (kernelCases(70, 3) as $name => [$kernel, $samples]) {
    $distances = array_map(fn ($sample) => distancesTo($samples, $sample, $kernel), $samples);
    $positive = array_filter(array_merge(...$distances), fn ($distance) => $distance > 0 && $distance < INF);
    sort($positive);
    foreach (isOnHost() ? [[0.01, 2], [0.03, 4], [0.5, 36]] : [[0.03, 4]] as [$share, $density]) {
        $radius = $positive[(int) ($share * count($positive))] ?? 1;
        $expected = byForce($distances, $radius, $density);
        $withSeveral += (int) (max($expected) > 0);
        foreach (dtypes() as $dtype) {
            $estimator = new DBSCAN($radius, $density, new BallTree(30, $kernel), $dtype);
            $found = $estimator->predict(new Unlabeled($samples));
            echo $found === $expected ? '' : "wrong: $name, radius $radius, dtype $dtype\n";
        }
    }
}
show($withSeveral > 15);

// Chains of 100 that span many windows, with their samples interleaved.
$estimator = new DBSCAN(1, 3);
$estimator->setLogger($log = new Transcript());
$found = $estimator->predict(new Unlabeled(table(1000, 2, fn ($i, $j) => $j ? 5 * ($i % 10) : intdiv($i, 10))));
show([$found === array_merge(...array_fill(0, 100, range(0, 9))), count($log->lines) > 1, end($log->lines)]);

// More pairs than become PHP values at once.
show(array_count_values((new DBSCAN(2, 400))->predict(new Unlabeled([...table(400, 2, uniform(...)), [9, 9]]))));
?>
--EXPECT--
true
[true,true,"Searched around 1000 of 1000 samples"]
{"0":400,"-1":1}
