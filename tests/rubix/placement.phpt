--TEST--
Short jobs start no driver, and a forked child that cannot use the driver says so
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
function_exists('pcntl_fork') || exit('skip PHP has no pcntl');
require_once __DIR__ . '/../support/features.php';
needs('double precision');
?>
--FILE--
<?php
use Rindow\OpenCL\Rubix\Clusterers\{DBSCAN, KMeans};
use Rindow\OpenCL\Rubix\Regressors\KNNRegressor;
use Rindow\OpenCL\Rubix\Transformers\{LinearDiscriminantAnalysis, TruncatedSVD, TSNE};
use Rubix\ML\Datasets\{Labeled, Unlabeled};
use Rubix\ML\Graph\Trees\BallTree;

require __DIR__ . '/../support/rubix/cases.php';
ini_set('rindow_opencl.host_limit', 'auto');

/** The numbers that each estimator gives, on samples that take it down each of its paths. */
function results(): array
{
    $results = [];
    foreach (kernelCases(150, 30) as $name => [$kernel, $samples]) {
        if (preg_match('/tenths|far apart|mixed|words/', $name)) {
            $estimator = new KNNRegressor(3, kernel: $kernel);
            $estimator->train(new Labeled($samples, array_keys($samples)));
            $results[] = $estimator->predict(new Unlabeled(array_slice($samples, 0, 20)));
            $radius = $kernel->compute($samples[0], $samples[3]);
            $results[] = (new DBSCAN($radius ?: 1, 2, new BallTree(kernel: $kernel)))->predict(new Unlabeled($samples));
        }
    }
    $blobs = new Labeled(blobs(150, 30), array_map(fn ($i) => 'c' . $i % 3, range(0, 149)));
    ($means = new KMeans(3))->train($blobs);
    ($axes = new LinearDiscriminantAnalysis(2))->fit($blobs);
    ($vectors = new TruncatedSVD(2))->fit($blobs);
    foreach ([$axes, $vectors, new TSNE(epochs: 8), new TSNE(perplexity: 2, epochs: 8)] as $transformer) {
        $points = $blobs->samples();
        $transformer->transform($points);
        $results[] = $points;
    }
    return [...$results, $means->proba($blobs)];
}

function inChild(callable $work): void
{
    if (pcntl_fork() === 0) {
        $work();
        exit;
    }
    pcntl_wait($status);
}

$onHost = results();
// A child can start the driver only if its parent has not.
inChild(function () use ($onHost): void {
    ini_set('rindow_opencl.host_limit', '1G');
    show(greatestDifference(results(), $onHost) < 1e-3);
});
Rindow\OpenCL\CommandQueue::shared();
inChild(fn () => fails(results(...)));
?>
--EXPECTF--
true
%sException: %sfork%s
