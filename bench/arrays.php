<?php

// Times DeviceArray beside CuPy and PyTorch on a GPU, or NumPy and plain PHP on a CPU device. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use InvalidArgumentException;
use Rindow\OpenCL\{CommandQueue, OpenCL};

use function Rindow\OpenCL\Examples\options;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';
require __DIR__ . '/../tests/support/process.php';

const ARRAYS_USAGE = <<<'TEXT'
    usage: tools/run bench/arrays.php [options]
      --only=A,B     only these rows
      --no-peers     time DeviceArray alone
      --python=PATH  a Python with NumPy, and for a GPU CuPy and PyTorch (default: BENCH_PYTHON, or python3)
      --quick        tiny sizes: this checks the results, and its times mean nothing

    TEXT;

/** @param array<string> $arguments */
function compareArrays(array $arguments): int
{
    $python = getenv('BENCH_PYTHON') ?: 'python3';
    $flags = ['no-peers' => false, 'quick' => false, 'help' => false];
    $options = options($arguments, ['only' => '', 'python' => $python, ...$flags]);
    $all = implode(',', array_keys(ArrayRow::all(1 << 22)));
    if ($options['help']) {
        echo ARRAYS_USAGE, "rows: $all\n";
        return 0;
    }

    $queue = CommandQueue::shared();
    $device = $queue->getDevice();
    $onGpu = ($device->getInfo(0, OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_GPU) !== 0;
    $size = 1 << ($options['quick'] ? 12 : ($onGpu ? 26 : 22));
    $known = ArrayRow::all($size);
    $rows = $options['only'] === '' ? array_filter($known, fn (ArrayRow $row): bool => $onGpu || !$row->gpuOnly) : [];
    foreach (array_filter(explode(',', $options['only'])) as $name) {
        $rows[$name] = $known[$name] ?? throw new InvalidArgumentException("There is no row '$name'. There are: $all");
    }
    $label = Device::label($device->getInfo(0, OpenCL::CL_DEVICE_NAME), $device->getInfo(0, OpenCL::CL_DRIVER_VERSION));
    echo "Device: $label, PHP ", PHP_VERSION, ', rindow_opencl ', phpversion('rindow_opencl'), "\n";

    $timer = $options['quick'] ? new ArrayTimer($queue, 1, 0.0) : new ArrayTimer($queue, 11, 0.1);
    $peers = new PeerTimes();
    if (!$options['no-peers']) {
        $peers->runPython($options['python'], $onGpu, $rows, $size, $timer);
        $peers->runPhp($onGpu ? [] : array_keys($rows), $size);
    }
    echo $peers->notes === [] ? '' : 'Peers: ' . implode('; ', $peers->notes) . "\n";
    $copyRate = $timer->copyRate($size);
    printf("%s elements of float32. A copy on the device moves %.1f GB/s.\n", number_format($size), $copyRate / 1e9);

    $report = new ArrayReport($peers, $copyRate);
    $report->printHeader();
    $correct = $peers->failures === [];
    foreach ($rows as $name => $row) {
        $correct = tryRow($row->title, fn (): array => $report->cells($name, $row, $timer->seconds($row))) && $correct;
    }
    $report->printMeans();
    foreach ($peers->failures as $failure) {
        fwrite(STDERR, "$failure\n");
    }
    echo $correct ? "\nEvery result was correct.\n" : '';
    return $correct ? 0 : 1;
}

ini_set('memory_limit', '-1');
try {
    exit(compareArrays(array_slice($_SERVER['argv'], 1)));
} catch (Exception $e) {
    fwrite(STDERR, "bench: {$e->getMessage()}\n");
    exit(2);
}
