--TEST--
Bad arguments and bad data get the library's exceptions, and leave a model as it was
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
?>
--FILE--
<?php
use Rindow\OpenCL\DType;
use Rindow\OpenCL\Rubix\Classifiers\KNearestNeighbors;
use Rindow\OpenCL\Rubix\Clusterers\{DBSCAN, KMeans};
use Rindow\OpenCL\Rubix\Regressors\KNNRegressor;
use Rindow\OpenCL\Rubix\Transformers\{LinearDiscriminantAnalysis, PrincipalComponentAnalysis, TSNE};
use Rubix\ML\Datasets\{Labeled, Unlabeled};

require __DIR__ . '/../support/rubix/cases.php';
ini_set('rindow_opencl.host_limit', '1G');

refused(fn () => new KNearestNeighbors(0));
refused(fn () => new KNNRegressor(dtype: DType::int32));
refused(fn () => new KMeans(2, minChange: NAN));
refused(fn () => new DBSCAN(0));
refused(fn () => new TSNE(exaggeration: 0.5));
refused(fn () => new PrincipalComponentAnalysis(0));

echo "\n";
$estimator = new KNearestNeighbors(1);
$pair = new Unlabeled([[1, 2], [5, 6]]);
refused(fn () => $estimator->predict($pair));
$estimator->train(new Labeled($pair->samples(), ['a', 'b']));
refused(fn () => $estimator->train($pair));
refused(fn () => $estimator->train(new Labeled()));
refused(fn () => $estimator->train(new Labeled([['x']], ['a'])));
refused(fn () => $estimator->train(new Labeled([[1]], [0.5])));
refused(fn () => $estimator->train(new Labeled([[1], [NAN]], ['a', 'b'])));
refused(fn () => $estimator->train(Labeled::quick([[1], [2, 3]], ['a', 'b'])));
refused(fn () => $estimator->train(Labeled::quick([[1], [2]], ['a', null])));
refused(fn () => $estimator->partial(new Labeled([[1]], ['c'])));
refused(fn () => $estimator->predict(new Unlabeled([[1]])));
refused(fn () => $estimator->predict(new Unlabeled([[1, 'x']])));
refused(fn () => $estimator->predict(new Unlabeled([[1, 2], [1, -INF]])));
refused(fn () => $estimator->predict(Unlabeled::quick([[1, 2], [1, null]])));
show($estimator->predict($pair));
refused(fn () => (new KNNRegressor())->train(Labeled::quick([[1], [2]], [1.0, NAN])));

echo "\n";
refused(fn () => (new KMeans(3))->train($pair));
refused(fn () => (new KMeans(1))->proba($pair));
refused(fn () => (new KMeans(1))->train(new Unlabeled([[1e200], [-1e200]])));
($means = new KMeans(1))->train($pair);
refused(fn () => $means->probaSample([1e200, 0]));
refused(fn () => (new DBSCAN())->predict(new Unlabeled()));
refused(fn () => (new DBSCAN())->predict(new Unlabeled([[1], [NAN]])));
$samples = [[1e200], [-1e200]];
refused(fn () => (new TSNE())->transform($samples));
refused(fn () => (new PrincipalComponentAnalysis(1))->transform($samples));
$numbers = [1, 2];
refused(fn () => (new TSNE())->transform($numbers));
refused(fn () => (new PrincipalComponentAnalysis(1))->fit(new Unlabeled()));
refused(fn () => (new LinearDiscriminantAnalysis(1))->fit($pair));
refused(fn () => (new LinearDiscriminantAnalysis(1))->fit(new Labeled([[1], [2]], [1, 2])));
?>
--EXPECTF--
Rubix\InvalidArgumentException: $k must be at least 1, 0 given.
Rubix\InvalidArgumentException: $dtype must be DType::float32, DType::float64 or null, 4 given.
Rubix\InvalidArgumentException: $minChange must be at least 0, NAN given.
Rubix\InvalidArgumentException: $radius must be greater than 0, 0 given.
Rubix\InvalidArgumentException: $exaggeration must be at least 1, 0.5 given.
Rubix\InvalidArgumentException: $dimensions must be at least 1, 0 given.

Rubix\RuntimeException: Train the estimator before it predicts.
Rubix\LabelsAreMissing
Rubix\EmptyDataset
Rubix\InvalidArgumentException
Rubix\InvalidArgumentException
Rubix\InvalidArgumentException: Feature 0 of sample 1 must be a finite number, NAN given.
Rubix\InvalidArgumentException: Sample 1 has 2 features, not 1.
Rubix\InvalidArgumentException: The label of sample 1 must be a string.
Rubix\IncorrectDatasetDimensionality
Rubix\IncorrectDatasetDimensionality
Rubix\InvalidArgumentException: Feature 1 of sample 0 must be a finite number, string given.
Rubix\InvalidArgumentException: Feature 1 of sample 1 must be a finite number, -INF given.
Rubix\InvalidArgumentException: Feature 1 of sample 1 must be a finite number, null given.
["a","b"]
Rubix\InvalidArgumentException: The label of sample 1 must be a finite number.

Rubix\RuntimeException: 3 clusters need at least 3 samples, 2 given.
Rubix\RuntimeException: Train the estimator before it predicts.
Rubix\RuntimeException: The distances of these samples overflow. Scale the features down.
Rubix\RuntimeException: The distances of these samples overflow. Scale the features down.
Rubix\EmptyDataset
Rubix\InvalidArgumentException: Feature 0 of sample 1 must be a finite number, NAN given.
Rubix\InvalidArgumentException: Some distances between these samples are not finite.
Rubix\RuntimeException: Fit the transformer before it transforms.
Rubix\InvalidArgumentException: Each sample must be an array of features.
Rubix\RuntimeException
Rubix\InvalidArgumentException: Linear discriminant analysis needs a dataset with categorical labels.
Rubix\InvalidArgumentException: Linear discriminant analysis needs a dataset with categorical labels.
