--TEST--
k-NN finds exactly the neighbours that each kernel gives, where distances cancel, tie or overflow
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
?>
--FILE--
<?php
use Rindow\OpenCL\Rubix\Classifiers\KNearestNeighbors;
use Rubix\ML\Datasets\{Labeled, Unlabeled};

require __DIR__ . '/../support/rubix/cases.php';

$checked = 0;
foreach (kernelCases(90, 5) as $name => [$kernel, $all]) {
    [$samples, $queries] = [array_slice($all, 0, 75), array_slice($all, 70)];
    foreach (isOnHost() ? [1, 4, 74, 200] : [4] as $k) {
        $nearest = fn ($query) => array_keys(nearestByForce($samples, $query, $k, $kernel));
        $expected = array_map($nearest, $queries);
        array_walk($expected, fn (&$offsets) => sort($offsets));
        foreach (dtypes() as $dtype) {
            // With a class for each sample, the probabilities show the neighbours.
            $estimator = new KNearestNeighbors($k, false, $kernel, $dtype);
            $estimator->train(new Labeled($samples, array_map(strval(...), array_keys($samples))));
            $probabilities = $estimator->proba(new Unlabeled($queries));
            $found = array_map(fn ($shares) => array_keys(array_filter($shares)), $probabilities);
            echo $found === $expected ? '' : "wrong: $name, k = $k, dtype $dtype\n";
            $checked++;
        }
    }
}
show($checked >= 26);
?>
--EXPECT--
true
