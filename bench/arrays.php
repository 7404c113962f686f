<?php

// Times DeviceArray beside CuPy and PyTorch on a GPU, or NumPy and plain PHP on a CPU device. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use Rindow\OpenCL\{CommandQueue, OpenCL};

use function Rindow\OpenCL\Examples\options;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';
require __DIR__ . '/../tests/support/process.php';

const ARRAYS_USAGE = <<<'TEXT'
    usage: tools/run bench/arrays.php [options]
      --only=A,B     only these rows
      --skew         in place of the peers: sorted, reversed and lopsided data beside uniform data
      --growth       in place of the peers: time and device memory at ten times the size
      --size=N       the number of elements (default: 64M on a GPU, else 4M; a quarter for --skew and --growth)
      --no-peers     time DeviceArray alone
      --python=PATH  a Python with NumPy, and for a GPU CuPy and PyTorch (default: BENCH_PYTHON, or python3)
      --quick        tiny sizes: this checks the results, and its times mean nothing

    TEXT;

/**
 * @param list<string> $names
 * @param string|null $python null for no peers
 */
function printPeerTable(ArrayTimer $timer, int $size, array $names, bool $onGpu, ?string $python): bool
{
    $known = ArrayRow::all($size);
    $rows = array_combine($names, array_map(fn (string $name): ArrayRow => $known[$name], $names));
    $peers = new PeerTimes();
    if ($python !== null) {
        $peers->runPython($python, $onGpu, $rows, $size, $timer);
        $peers->runPhp($onGpu ? [] : $names, $size);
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
    return $correct;
}

/** @param array<string> $arguments */
function compareArrays(array $arguments): int
{
    $python = getenv('BENCH_PYTHON') ?: 'python3';
    $flags = array_fill_keys(['skew', 'growth', 'no-peers', 'quick', 'help'], false);
    $options = options($arguments, ['only' => '', 'python' => $python, 'size' => 0, ...$flags]);
    [$withPeers, $algorithms] = [ArrayRow::all(1 << 22), array_keys(ArrayRow::algorithms(1 << 22))];
    if ($options['help']) {
        echo ARRAYS_USAGE, 'rows: ', implode(',', array_keys($withPeers)), "\n";
        echo 'rows of --skew and --growth: ', implode(',', $algorithms), "\n";
        return 0;
    }

    $queue = CommandQueue::shared();
    $device = $queue->getDevice();
    $onGpu = ($device->getInfo(0, OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_GPU) !== 0;
    $alone = $options['skew'] || $options['growth'];
    $size = $options['size'] ?: intdiv(1 << ($options['quick'] ? 12 : ($onGpu ? 26 : 22)), $alone ? 4 : 1);
    $usual = array_keys(array_filter($withPeers, fn (ArrayRow $row): bool => $onGpu || !$row->gpuOnly));
    $names = chosenRows($options['only'], $alone ? $algorithms : array_keys($withPeers));
    $label = Device::label($device->getInfo(0, OpenCL::CL_DEVICE_NAME), $device->getInfo(0, OpenCL::CL_DRIVER_VERSION));
    echo "Device: $label, PHP ", PHP_VERSION, ', rindow_opencl ', phpversion('rindow_opencl'), "\n";

    $timer = $options['quick'] ? new ArrayTimer($queue, 1, 0.0) : new ArrayTimer($queue, 11, 0.1);
    $python = $options['no-peers'] ? null : $options['python'];
    $correct = !in_array(false, [
        $alone || printPeerTable($timer, $size, $names ?: $usual, $onGpu, $python),
        !$options['skew'] || SkewTable::print($timer, $size, $names ?: SkewTable::ROWS),
        !$options['growth'] || GrowthTable::print($timer, $size, $names ?: $algorithms),
    ], true);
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
