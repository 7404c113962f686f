<?php

// Predicts the fuel economy of cars by ridge regression, from a table with gaps.
// The data is by David Donoho and Ernesto Ramos (1982), from StatLib, as Debian's python3-vega-datasets has it.
// Usage: tools/run examples/ridge.php [--penalty=10] [--data=cars.json]

declare(strict_types=1);

namespace Rindow\OpenCL\Examples\Ridge;

use Exception;
use Rindow\OpenCL\{DeviceArray, LinAlg};
use RuntimeException;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/support/options.php';

const CARS = '/usr/lib/python3/dist-packages/vega_datasets/_data/cars.json';
const FEATURES = ['Cylinders', 'Displacement', 'Horsepower', 'Weight_in_lbs', 'Acceleration', 'Year'];

/** A row for each car: its features and then its miles per gallon, with NAN for a gap. */
function readCars(string $path): DeviceArray
{
    $text = @file_get_contents($path) ?: throw new RuntimeException("cannot read $path; install python3-vega-datasets");
    /** @var list<array<string, int|float|string|null>> $cars */
    $cars = json_decode($text, true, flags: JSON_THROW_ON_ERROR);
    // A year is written as a date, whose first number the cast takes.
    $keys = [...FEATURES, 'Miles_per_Gallon'];
    $rows = [];
    foreach ($cars as $car) {
        $rows[] = array_map(fn (string $key): float => (float) ($car[$key] ?? NAN), $keys);
    }
    return DeviceArray::fromArray($rows);
}

try {
    $options = commandLine(['penalty' => 10, 'data' => CARS]);
    $table = readCars($options['data']);
    printf("%d cars, with %d gaps\n", count($table), $table->isNan()->sum());

    // A car without a target teaches nothing. Every fifth of the others is kept for the test.
    $table = $table[~$table[':, -1']->isNan()];
    $isTest = (DeviceArray::arange(count($table)) % 5)->eq(0);
    [$training, $test] = [$table[~$isTest], $table[$isTest]];

    // After standardising, the mean of a feature is 0, which fills its gaps.
    $means = $training[':, :-1']->mean(axis: 0, skipNan: true);
    $deviations = $training[':, :-1']->std(axis: 0, skipNan: true);
    $features = fn (DeviceArray $cars): DeviceArray => (($cars[':, :-1'] - $means) / $deviations)->nanToNum();

    [$x, $y] = [$features($training), $training[':, -1']];
    $penalty = DeviceArray::eye(count(FEATURES)) * $options['penalty'];
    $weights = LinAlg::solve($x->transpose()->matmul($x) + $penalty, $x->transpose()->matmul($y - $y->mean()));

    foreach (FEATURES as $i => $name) {
        printf("%-14s %+.3f\n", $name, $weights[$i]);
    }
    $errors = $features($test)->matmul($weights) + $y->mean() - $test[':, -1'];
    printf("root mean square error: %.3f miles per gallon\n", LinAlg::norm($errors) / sqrt(count($test)));
} catch (Exception $e) {
    fwrite(STDERR, "ridge.php: {$e->getMessage()}\n");
    exit(1);
}
