--TEST--
examples/ridge.php gives NumPy's weights and error
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';
require __DIR__ . '/../support/numpy/setup.php';

skipWithoutLapack();
Rindow\OpenCL\Tests\NumPy\skipWithoutNumPy();
is_dir('/usr/lib/python3/dist-packages/vega_datasets') or exit('skip this system has no python3-vega-datasets');
?>
--FILE--
<?php

require __DIR__ . '/../support/examples.php';
require __DIR__ . '/../support/numpy/setup.php';

ob_start();
showProgram('examples/ridge.php');
$ours = ob_get_flush();

[$theirs] = runProcess([Rindow\OpenCL\Tests\NumPy\python(), '-c', <<<'PYTHON'
    import json, numpy as np
    cars = json.load(open('/usr/lib/python3/dist-packages/vega_datasets/_data/cars.json'))
    keys = ['Cylinders', 'Displacement', 'Horsepower', 'Weight_in_lbs', 'Acceleration']
    table = np.array([[*map(car.get, keys), car['Year'][:4], car['Miles_per_Gallon']] for car in cars], float)
    table = table[~np.isnan(table[:, -1])]
    training, test = np.delete(table, np.s_[::5], 0), table[::5]
    features = lambda t: np.nan_to_num((t - np.nanmean(training, 0)) / np.nanstd(training, 0))[:, :-1]
    mean = training[:, -1].mean()
    # As least squares with a row for each penalty, which is another way than the example's.
    penalised = np.vstack([features(training), 10 ** 0.5 * np.eye(6)])
    weights = np.linalg.lstsq(penalised, np.pad(training[:, -1] - mean, (0, 6)))[0]
    print(json.dumps([*weights, np.mean((features(test) @ weights + mean - test[:, -1]) ** 2) ** 0.5]))
    PYTHON], environment: ['LD_PRELOAD' => '']);
preg_match_all('/-?\d+\.\d+/', $ours, $numbers);
show(array_map(fn ($one, $other) => abs($one - $other) < 0.0006, $numbers[0], json_decode($theirs)));

showProgram('examples/ridge.php', ['--data=missing.json']);
?>
--EXPECTF--
406 cars, with 14 gaps
Cylinders %s
Displacement %s
Horsepower %s
Weight_in_lbs %s
Acceleration %s
Year %s
root mean square error: %f miles per gallon
exit 0
[true,true,true,true,true,true,true]
ridge.php: cannot read missing.json; install python3-vega-datasets
exit 1
