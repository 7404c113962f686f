--TEST--
The estimators agree with the library's own, and work in its pipelines, validators, stores and back ends
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
skipWithoutRubix();
?>
--FILE--
<?php
use Rindow\OpenCL\Rubix as Ours;
use Rubix\ML\{BootstrapAggregator, Classifiers, Clusterers, GridSearch, PersistentModel, Pipeline, Regressors};
use Rubix\ML\Backends\Amp;
use Rubix\ML\CrossValidation\{KFold, Metrics\Accuracy};
use Rubix\ML\Datasets\{Labeled, Unlabeled};
use Rubix\ML\Persisters\Filesystem;
use Rubix\ML\Transformers\ZScaleStandardizer;

require __DIR__ . '/../support/rubix/cases.php';
ini_set('rindow_opencl.host_limit', '1G');

$samples = hardSamples(200, 3)['tenths'];
$queries = new Unlabeled(array_splice($samples, 150));
$classes = new Labeled($samples, array_map(fn () => 'c' . mt_rand(0, 3), $samples));
$values = new Labeled($samples, array_map(uniform(...), $samples));
foreach ([false, true] as $weighted) {
    $pair = [new Ours\Classifiers\KNearestNeighbors(6, $weighted), new Classifiers\KNearestNeighbors(6, $weighted)];
    array_walk($pair, fn ($estimator) => $estimator->train($classes));
    $regressors = [new Ours\Regressors\KNNRegressor(6, $weighted), new Regressors\KNNRegressor(6, $weighted)];
    array_walk($regressors, fn ($estimator) => $estimator->train($values));
    show([
        $pair[0]->predict($queries) === $pair[1]->predict($queries),
        greatestDifference($pair[0]->proba($queries), $pair[1]->proba($queries)) < 1e-14,
        greatestDifference($regressors[0]->predict($queries), $regressors[1]->predict($queries)) < 1e-14,
    ]);
}
show((new Ours\Clusterers\DBSCAN(0.12, 4))->predict($classes) == (new Clusterers\DBSCAN(0.12, 4))->predict($classes));

$blobs = fn (int $rows, int $columns)
    => new Labeled(blobs($rows, $columns), array_map(fn ($i) => 'c' . $i % 3, range(1, $rows)));
$file = new Filesystem(scratchDirectory() . '/model.rbx');
foreach ([new Ours\Classifiers\KNearestNeighbors(), new Ours\Clusterers\KMeans(3)] as $estimator) {
    $estimator->setLogger(new Transcript());
    $transformers = [new ZScaleStandardizer(), new Ours\Transformers\PrincipalComponentAnalysis(2)];
    $model = new PersistentModel(new Pipeline($transformers, $estimator), $file);
    $model->train($blobs(60, 5));
    $fresh = blobs(9, 5);
    $before = $model->predict(new Unlabeled($fresh));
    $model->save();
    show([count(array_unique($before)), PersistentModel::load($file)->predict(new Unlabeled($fresh)) === $before]);
}
$hex = file_get_contents(__DIR__ . '/../formats/rubix/pipeline_v1.hex');
file_put_contents($path = scratchDirectory() . '/v1.rbx', hex2bin(str_replace("\n", '', $hex)));
show(PersistentModel::load(new Filesystem($path))->predict(new Unlabeled([[1, 1], [7, 7]])));

$search = new GridSearch(Ours\Classifiers\KNearestNeighbors::class, [[60, 1]]);
$search->train($blobs(60, 5));
$bagging = new BootstrapAggregator(new Ours\Classifiers\KNearestNeighbors(1), 3);
$bagging->train($blobs(60, 5));
show([$search->base()->params()['k'], $bagging->predict($blobs(3, 5))]);

// Workers get php.ini, the library's autoloader and nothing else.
$folder = scratchDirectory();
file_put_contents("$folder/autoload.ini", 'auto_prepend_file=' . __DIR__ . '/../../packages/rubix/autoload.php');
putenv("PHP_INI_SCAN_DIR=:$folder");
$validate = function () use ($blobs): void {
    $validator = new KFold(2);
    $validator->setBackend(new Amp(2));
    show($validator->test(new Ours\Classifiers\KNearestNeighbors(), $blobs(1200, 40), new Accuracy()));
};
if (runProcess([PHP_BINARY, '--ri', 'rindow_opencl'])[1] !== 'exit 0') {
    str_contains(thrownBy($validate)?->getMessage() ?? '', 'load it in php.ini') || print("no reason was given\n");
    file_put_contents("$folder/extension.ini", 'extension=' . loadedLibrary('rindow_opencl.so'));
}
$validate();
?>
--EXPECT--
[true,true,true]
[true,true,true]
true
[3,true]
[3,true]
["a","b"]
[1,["c1","c2","c0"]]
1.0
