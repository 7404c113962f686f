--TEST--
k-NN weighs, breaks ties, learns in parts and works in blocks
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
?>
--FILE--
<?php
use Rindow\OpenCL\Rubix\Classifiers\KNearestNeighbors;
use Rindow\OpenCL\Rubix\Regressors\KNNRegressor;
use Rubix\ML\Datasets\{Labeled, Unlabeled};

require __DIR__ . '/../support/rubix/cases.php';

$line = [[3], [0], [7], [15]];
$classifier = new KNearestNeighbors(2);
$classifier->train(new Labeled($line, ['b', '1', '1', 'c']));
echo $classifier, "\n";
show($classifier->predict(new Unlabeled([[0], [6], [14]])));
show($classifier->probaSample([0]));

$weighted = new KNearestNeighbors(2, weighted: true);
$weighted->train(new Labeled($line, ['b', '1', '1', 'c']));
show([$weighted->predictSample([0]), $weighted->probaSample([0])]);
$weighted->partial(new Labeled([[1]], ['d']));
show($weighted->predictSample([1]));
$weighted->train(new Labeled([[1]], ['e']));
show($weighted->probaSample([0]));

foreach ([false, true] as $isWeighted) {
    $regressor = new KNNRegressor(2, $isWeighted);
    $regressor->train(new Labeled($line, [10, 20.0, 30, 40]));
    show($regressor->predictSample([0]));
}

// Forms and CSV files give strings.
$regressor = new KNNRegressor(1);
$regressor->train(new Labeled($line, [10, 20, 30, 40]));
show([$regressor->predictSample(['6.5']), $regressor->predict(Unlabeled::quick([[' 14'], [true], ['2e0 ']]))]);

// Each point of a line has two neighbours at a distance of 1, and the earlier one wins.
$points = table(3000, 1, fn ($i) => 1e9 + 2 * $i);
$regressor = new KNNRegressor(1);
$regressor->setLogger($log = new Transcript());
$regressor->train(new Labeled($points, range(0, 2999)));
show($regressor->predict(new Unlabeled(table(600, 1, fn ($i) => 1e9 + 2 * $i + 1))) == range(0, 599));
echo end($log->lines), "\n";

// So many numbers go to the device in several parts.
$wide = array_map(fn ($i) => array_fill(0, 1000, $i), range(0, 2199));
$regressor->train(Labeled::quick($wide, range(0, 2199)));
show($regressor->predict(new Unlabeled([$wide[2199], $wide[2097], $wide[2096], $wide[0]])));
?>
--EXPECT--
K Nearest Neighbors (k: 2, weighted: false, kernel: Euclidean)
["b","b","1"]
{"b":0.5,"1":0.5,"c":0.0}
["1",{"b":0.2,"1":0.8,"c":0.0}]
"d"
{"e":1.0}
15.0
18.0
[30.0,[40.0,20.0,10.0]]
true
Searched for 600 of 600 samples
[2199.0,2097.0,2096.0,0.0]
