<?php

// Times kernels written as PHP closures beside OpenCL C and plain PHP on the current device. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use InvalidArgumentException;
use Rindow\OpenCL\{CommandQueue, Context, DeviceList, OpenCL};

use function Rindow\OpenCL\Examples\options;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';

const USAGE = <<<'TEXT'
    usage: tools/run bench/closures.php [options]
      --only=A,B   only these rows
      --no-php     leave out plain PHP
      --quick      tiny sizes: this checks the results, and its times mean nothing

    TEXT;
const COST_ROWS = ['launch', 'translation', 'first_result'];

function scaleFor(DeviceList $device): Scale
{
    // The largest workloads hold four buffers of 1 GiB.
    $isLargeGpu = ($device->getInfo(0, OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_GPU) !== 0
        && $device->getInfo(0, OpenCL::CL_DEVICE_GLOBAL_MEM_SIZE) >= 6 << 30;
    return $isLargeGpu ? Scale::Gpu : Scale::Cpu;
}

/** @return list<string> */
function comparison(float $closure, float $c): array
{
    return [Timing::format($closure), Timing::format($c), sprintf('%.2f', $closure / $c)];
}

/** @param array<string> $names */
function printWorkloads(CommandQueue $queue, array $names, Scale $scale, bool $withPhp): bool
{
    $titles = ['Kernel', 'Items', 'Closure', 'OpenCL C', 'Closure / C', 'Group size of C'];
    printHeader(...$titles, ...($withPhp ? ['Plain PHP', 'PHP / closure'] : []));
    $ratios = [];
    $correct = $hasJit = true;
    foreach ($names as $name) {
        $workload = new (Workload::ALL[$name])($scale);
        $correct = tryRow($name, function () use ($queue, $workload, $withPhp, &$ratios, &$hasJit): array {
            $times = (new Contest($queue, $workload))->measure($workload->scale === Scale::Quick ? 1 : 11);
            $ratios[$workload->name()] = $times['closure'] / $times['c'];
            $group = implode('×', $times['cGroup'] ?? ["driver's"])
                . ($times['closureGroup'] ? ' (closure: ' . implode('×', $times['closureGroup']) . ')' : '');
            $cells = [implode('×', $workload->range()), ...comparison($times['closure'], $times['c']), $group];
            if (!$withPhp) {
                return $cells;
            }
            $php = $hasJit ? PlainPhp::seconds($queue, $workload) : null;
            $hasJit = $php !== null;
            return $php === null
                ? [...$cells, 'not run', '']
                : [...$cells, Timing::format($php), number_format($php / $times['closure'], 1)];
        }) && $correct;
    }
    if ($ratios !== []) {
        $mean = array_product($ratios) ** (1 / count($ratios));
        $worst = array_search(max($ratios), $ratios, true);
        printf("\nClosure / C: geometric mean %.2f, worst %.2f (%s).\n", $mean, max($ratios), $worst);
    }
    if ($withPhp) {
        echo $hasJit
            ? "Plain PHP has the JIT and one core. It ran at a smaller size, and its time is scaled by the work.\n"
            : "Plain PHP is left out: opcache or its JIT cannot be loaded.\n";
    }
    return $correct;
}

/** @param array<string> $names */
function printCosts(CommandQueue $queue, array $names, bool $quick): bool
{
    $launches = new LaunchCosts($queue, launches: $quick ? 3 : 2000, rounds: $quick ? 1 : 11);
    $cold = new ColdCosts($queue, rounds: $quick ? 1 : 5);
    $rows = [];
    if (in_array('launch', $names, true)) {
        $rows += [
            'a warm launch' => fn () => comparison(...$launches->sameArguments()),
            'with a new closure and ClosureKernel' => fn () => comparison(...$launches->madeAnew()),
            'with an int that changes' => fn () => comparison(...$launches->changingInt()),
            'with a check that depends on data' => fn () => comparison(...$launches->keptCheck()),
        ];
    }
    if (in_array('translation', $names, true)) {
        foreach ($quick ? [20] : [100, 200, 400, 1000] as $lines) {
            $rows["translating $lines lines"] = fn () => [Timing::format($cold->translation($lines)), '', ''];
        }
    }
    if (in_array('first_result', $names, true)) {
        $rows['the first result of new code'] = fn () => comparison(...$cold->firstResult());
    }
    printHeader('Cost of', 'Closure', 'OpenCL C', 'Closure / C');
    return !in_array(false, array_map(tryRow(...), array_keys($rows), $rows), true);
}

/** @param array<string> $arguments */
function main(array $arguments): int
{
    $known = [...array_keys(Workload::ALL), ...COST_ROWS];
    $all = implode(',', $known);
    $options = options($arguments, ['only' => $all, 'no-php' => false, 'quick' => false, 'help' => false]);
    if ($options['help']) {
        echo USAGE, "rows: $all\n";
        return 0;
    }
    $names = explode(',', $options['only']);
    foreach (array_diff($names, $known) as $name) {
        throw new InvalidArgumentException("There is no row '$name'. There are: $all");
    }

    $queue = new CommandQueue(Context::create());
    $device = $queue->getDevice();
    $label = Device::label($device->getInfo(0, OpenCL::CL_DEVICE_NAME), $device->getInfo(0, OpenCL::CL_DRIVER_VERSION));
    echo "Device: $label, PHP ", PHP_VERSION, "\n";

    $correct = true;
    if ($workloads = array_diff($names, COST_ROWS)) {
        $scale = $options['quick'] ? Scale::Quick : scaleFor($device);
        $correct = printWorkloads($queue, $workloads, $scale, !$options['no-php']);
    }
    if (array_intersect($names, COST_ROWS)) {
        $correct = printCosts($queue, $names, $options['quick']) && $correct;
    }
    echo $correct ? "\nEvery result was correct.\n" : '';
    return $correct ? 0 : 1;
}

try {
    exit(main(array_slice($_SERVER['argv'], 1)));
} catch (Exception $e) {
    fwrite(STDERR, "bench: {$e->getMessage()}\n");
    exit(2);
}
