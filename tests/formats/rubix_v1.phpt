--TEST--
Models of packages/rubix that were stored in version 1 load, predict and are stored again unchanged
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
?>
--FILE--
<?php
use Rindow\OpenCL\Rubix\Transformers\TSNE;
use Rubix\ML\Datasets\Unlabeled;
use Rubix\ML\Estimator;

require __DIR__ . '/../support/rubix/cases.php';
ini_set('rindow_opencl.host_limit', '1G');

foreach (file(__DIR__ . '/rubix/models_v1.txt', FILE_IGNORE_NEW_LINES) as $line) {
    $model = unserialize($stored = str_replace('\000', "\0", $line));
    $model->setLogger(new Transcript());
    $samples = [[1, 1], [7, 7]];
    if ($model instanceof Estimator) {
        $samples = $model->predict(new Unlabeled($samples));
    } elseif (!$model instanceof TSNE) {
        $model->transform($samples);
        $samples = array_map(fn ($sample) => round($sample[0], 3), $samples);
    }
    echo $model, "\n";
    // A Pipeline's revision is made of the properties that reflection sees, so those belong to the format.
    $properties = array_column((new ReflectionClass($model))->getProperties(), 'name');
    show([$samples, serialize($model) === $stored, $properties]);
}
refused(fn () => unserialize(str_replace('"version";i:1', '"version";i:2', $stored)));
?>
--EXPECT--
K Nearest Neighbors (k: 3, weighted: true, kernel: Manhattan)
[["a","b"],true,[]]
KNN Regressor (k: 2, weighted: false, kernel: Euclidean)
[[1.5,3.75],true,[]]
K Means (k: 2, batch size: 128, epochs: 1000, min change: 0.0001, window: 5, kernel: Euclidean, seeder: Plus Plus (kernel: Euclidean))
[[0,1],true,["model"]]
Principal Component Analysis (dimensions: 1)
[[-4.054,4.358],true,[]]
Linear Discriminant Analysis (dimensions: 1)
[[1.401,9.807],true,[]]
Truncated SVD (dimensions: 1)
[[1.41,9.87],true,[]]
t-SNE (dimensions: 3, rate: 100, perplexity: 30, exaggeration: 12, epochs: 50, min gradient: 1.0E-7, window: 5, kernel: Euclidean)
[[[1,1],[7,7]],true,["settings"]]
Rubix\RuntimeException: This Rindow\OpenCL\Rubix\Transformers\TSNE was stored in version 2 of its format, and this release of rindow-opencl/rubix reads version 1.
