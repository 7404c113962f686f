<?php

// One process of bench/rubix.php. It runs a job a number of times, and prints the times, the score and the peak memory.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\DType;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/RubixJobs.php';
require __DIR__ . '/../../examples/support/FashionMnist.php';
require __DIR__ . '/../../examples/support/options.php';

$options = commandLine([
    'job' => '', 'rows' => 1, 'queries' => 1, 'calls' => 1, 'pooled' => false, 'ours' => false, 'float32' => false,
]);
require (string) getenv('RINDOW_OPENCL_LIBRARIES');
if ($options['ours']) {
    require __DIR__ . '/../../packages/rubix/autoload.php';
    require __DIR__ . '/../../packages/tensor/autoload.php';
}
$arguments = $options['float32'] ? ['dtype' => DType::float32] : [];
gc_disable();
$jobs = new RubixJobs($options['rows'], $options['queries'], $options['pooled'], $options['ours'], $arguments);
$job = $jobs->job($options['job']);
gc_enable();
gc_collect_cycles();

$seconds = [];
do {
    mt_srand(1);
    $start = hrtime(true);
    $score = $job();
    $seconds[] = (hrtime(true) - $start) / 1e9;
} while (count($seconds) < $options['calls']);
$resident = (getrusage()['ru_maxrss'] ?? 0) * 1024;
echo '= ', json_encode([$seconds, $resident, $score()]), "\n";
