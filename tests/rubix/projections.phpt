--TEST--
PCA, truncated SVD and LDA find known axes, in ill-conditioned and wide data too
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/rubix/library.php';
$e = thrownBy(fn () => Rindow\OpenCL\LinAlg::svd([[1, 2], [3, 4]]));
$e === null || exit("skip {$e->getMessage()}");
skipUnless(Rindow\OpenCL\DeviceArray::zeros(1)->dtype() === Rindow\OpenCL\DType::float64, 'float64');
?>
--FILE--
<?php
use Rindow\OpenCL\DType;
use Rindow\OpenCL\Rubix\Transformers\{LinearDiscriminantAnalysis, PrincipalComponentAnalysis, TruncatedSVD};
use Rubix\ML\Datasets\{Labeled, Unlabeled};

require __DIR__ . '/../support/rubix/cases.php';

/** These columns are orthogonal and have a mean of zero, so they are the scores of samples that are made of them. */
function scores(array $spreads): array
{
    return table(16, count($spreads), fn ($i, $j) => $spreads[$j] * (($i >> $j & 1) ? -1 : 1));
}

function samplesOf(array $scores, float $origin = 0, int $padding = 0): array
{
    $axes = [[2, 3, 6], [6, 2, -3], [-3, 6, -2]];
    $dot = fn ($i, $j) => array_sum(array_map(fn ($score, $axis) => $score * ($axis[$j] ?? 0) / 7, $scores[$i], $axes));
    return table(16, 3 + $padding, fn ($i, $j) => $origin + $dot($i, $j));
}

$cases = [
    'plain' => [[5, 2, 1], 0, 0, 1e-5],
    'far from the origin' => [[5, 2, 1], 1.7e9, 0, 1e-5],
    'ill-conditioned' => [[1e9, 2, 1], 0, 0, 1e-5],
    'wide' => [[5, 2, 1], 0, 40, 1e-5],
    'huge' => [[5e200, 2e200, 1e200], 0, 0, 1e195],
    'of rank 2' => [[5, 2, 0], 0, 0, 1e-5],
];
foreach (isOnHost() ? $cases : array_slice($cases, 0, 3) as $name => [$spreads, $origin, $padding, $tolerance]) {
    foreach (dtypes() as $dtype) {
        $powers = [PrincipalComponentAnalysis::class => 2] + ($origin ? [] : [TruncatedSVD::class => 1]);
        foreach ($powers as $class => $power) {
            $transformer = new $class(2, $dtype);
            $transformer->fit(new Unlabeled($samples = samplesOf(scores($spreads), $origin, $padding)));
            $transformer->transform($samples);
            $amounts = array_map(fn ($spread) => ($spread / $spreads[0]) ** $power, $spreads);
            $holds = greatestDifference($samples, scores(array_slice($spreads, 0, 2))) < $tolerance
                && abs($transformer->lossiness() - $amounts[2] / array_sum($amounts)) < 1e-5;
            echo $holds ? '' : "wrong: $transformer, $name, dtype $dtype\n";
        }
    }
}

// More dimensions than samples or features: all features are kept, and lengths with them.
$transformer = new TruncatedSVD(9);
$transformer->fit(new Unlabeled([[1, 2, 2, 0]]));
$samples = [[1, 2, 2, 0], [0, 3, 0, 4]];
$transformer->transform($samples);
show([count($samples[0]), round($samples[0][0], 9), round(array_reduce($samples[1], hypot(...), 0), 9)]);

// The classes lie 8 apart along the second axis. The scatters are 16 · 25 / 2, 16 · 16 and 16 / 2.
$transformer = new LinearDiscriminantAnalysis(1);
$transformer->setLogger($log = new Transcript());
$classes = array_map(fn ($i) => 'c' . ($i & 2), range(0, 15));
$transformer->fit(new Labeled($samples = samplesOf(scores([5, 4, 1])), $classes));
$transformer->transform($samples);
show([round($samples[0][0], 9), round($samples[2][0], 9), round($transformer->lossiness() * 29, 9), $log->lines[0]]);
?>
--EXPECT--
[4,3.0,5.0]
[4.0,-4.0,13.0,"Fitting Linear Discriminant Analysis (dimensions: 1) to 16 samples"]
