<?php

// Classifies Fashion-MNIST's test images by their nearest neighbour among the 60,000 training images.

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Exception;
use InvalidArgumentException;
use Rindow\OpenCL\{Context, DeviceList, OpenCL};

require __DIR__ . '/support/FashionMnist.php';
require __DIR__ . '/support/NearestNeighbour.php';
require __DIR__ . '/support/ClosureSearch.php';
require __DIR__ . '/support/OpenClCSearch.php';
require __DIR__ . '/support/Phases.php';
require __DIR__ . '/support/options.php';

const USAGE = <<<'TEXT'
    usage: tools/run examples/knn.php [options]
      --queries=N     classify the first N test images (default 1000)
      --data=DIR      the folder of the four IDX files, gzipped or plain
                      (default: $FASHION_MNIST, or Debian's dataset-fashion-mnist)
      --all-devices   split the work over all devices of the chosen device's platform
      --closures      use the kernels that are written in PHP, and no OpenCL C
    The environment variable RINDOW_OPENCL_DEVICE chooses the device.

    TEXT;
const DEFAULT_QUERIES = 1000;
const QUERIES_PER_STEP = 200;

function chooseContext(bool $allDevices): Context
{
    $context = Context::create();
    if (!$allDevices) {
        return $context;
    }
    return new Context(new DeviceList($context->getDevices()->getInfo(0, OpenCL::CL_DEVICE_PLATFORM)));
}

/** Rewrites one line on a terminal, and adds a line for each tenth of the work elsewhere. */
function showProgress(int $before, int $done, int $total): void
{
    if (stream_isatty(STDOUT)) {
        echo "\rclassified $done of $total", $done === $total ? "\n" : '';
    } elseif (intdiv(10 * $done, $total) > intdiv(10 * $before, $total)) {
        echo "classified $done of $total\n";
    }
}

/** Returns how many of the first $total test images get the right label. */
function classify(
    FashionMnist $training,
    FashionMnist $test,
    int $total,
    bool $allDevices,
    bool $closures,
    Phases $phases,
): int {
    $context = chooseContext($allDevices);
    $devices = $context->getDevices();
    for ($i = 0; $i < count($devices); $i++) {
        echo 'device: ', $devices->getInfo($i, OpenCL::CL_DEVICE_NAME), "\n";
    }
    $phases->end('starting the driver and making a context');

    $shares = NearestNeighbour::upload($context, $training);
    $phases->end("reading $training->count images into the device");

    $labels = $training->labels();
    $answers = $test->labels($total);
    $steps = str_split($test->images($total), QUERIES_PER_STEP * FashionMnist::PIXELS);
    $phases->end('reading the labels and the queries');

    $neighbours = $closures ? new ClosureSearch($context, $shares) : new OpenClCSearch($context, $shares);
    // A closure is built at its first launch, and some drivers finish building OpenCL C only then.
    $neighbours->search($test->images(1));
    $phases->end('building the kernels and a first launch');

    $done = $correct = 0;
    foreach ($steps as $queries) {
        $before = $done;
        foreach ($neighbours->search($queries) as $nearest) {
            $correct += (int) ($labels[$nearest['index']] === $answers[$done++]);
        }
        showProgress($before, $done, $total);
    }
    $phases->end('searching');
    return $correct;
}

try {
    $options = commandLine([
        'queries' => 0,
        'data' => FashionMnist::defaultDirectory(),
        'all-devices' => false,
        'closures' => false,
        'help' => false,
    ]);
    if ($options['help']) {
        echo USAGE;
        exit;
    }
    $training = FashionMnist::training($options['data']);
    $test = FashionMnist::test($options['data']);
    $total = $options['queries'] ?: min(DEFAULT_QUERIES, $test->count);
    if ($total > $test->count) {
        throw new InvalidArgumentException("--queries must be at most $test->count, the number of test images");
    }
    $phases = new Phases();
    $correct = classify($training, $test, $total, $options['all-devices'], $options['closures'], $phases);
    $phases->end('releasing the memory and the context');
    echo "correct: $correct of $total\n";
} catch (Exception $e) {
    fwrite(STDERR, "knn.php: {$e->getMessage()}\n");
    exit(1);
}
