--TEST--
A tiny job starts no driver, and a forked child that cannot use the driver says so
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
function_exists('pcntl_fork') || exit('skip PHP has no pcntl');
?>
--FILE--
<?php
use Rindow\OpenCL\Rubix\Regressors\KNNRegressor;
use Rubix\ML\Datasets\{Labeled, Unlabeled};

require __DIR__ . '/../support/rubix/cases.php';
ini_set('rindow_opencl.host_limit', 'auto');

/** Whether each of so many samples is found as its own neighbour. */
function findsItself(int $rows, int $columns): bool
{
    $estimator = new KNNRegressor(1);
    $estimator->train(new Labeled($samples = table($rows, $columns, uniform(...)), range(0, $rows - 1)));
    return $estimator->predict(new Unlabeled($samples)) == range(0, $rows - 1);
}

function inChild(callable $work): void
{
    if (pcntl_fork() === 0) {
        $work();
        exit;
    }
    pcntl_wait($status);
}

show(findsItself(30, 4));
// A child can start the driver only if its parent has not.
inChild(fn () => show(findsItself(600, 300)));
show([findsItself(600, 300), ini_get('rindow_opencl.host_limit')]);
inChild(fn () => fails(fn () => findsItself(600, 300)));
?>
--EXPECTF--
true
true
[true,"auto"]
%sException: %sfork%s
