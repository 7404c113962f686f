<?php

// Shows how the time and the memory of LinAlg grow at ten times the elements. See bench/README.md.
// Usage: MALLOC_MMAP_THRESHOLD_=65536 tools/run bench/linalg.php [--size=N] [--only=A,B]

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\{CommandQueue, DeviceArray, LinAlg};

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';

/**
 * Each has its input for a number of elements, the growth of its arithmetic, its work, and a product of the result
 * that must equal the input.
 *
 * @return array<string, array{Closure(int): DeviceArray, int, Closure, Closure}>
 */
function factorisations(): array
{
    $square = function (int $size): DeviceArray {
        $a = DeviceArray::normal(array_fill(0, 2, (int) sqrt($size)), seed: 1);
        return $a->add($a->transpose())->add(DeviceArray::eye(count($a))->mul(count($a)));
    };
    $tall = fn (int $size): DeviceArray => DeviceArray::normal([intdiv($size, 32), 32], seed: 1);
    $batch = fn (int $size): DeviceArray => $tall($size)->reshape([-1, 4, 4])->add(DeviceArray::eye(4)->mul(9));
    $times = fn (DeviceArray $a, DeviceArray $x) => $a->matmul($x);
    $chain = fn (DeviceArray $a, DeviceArray $q, DeviceArray $r) => $q->matmul($r);
    $scaled = fn (DeviceArray $a, DeviceArray $u, DeviceArray $s, DeviceArray $vh) => $u->mul($s)->matmul($vh);
    return [
        'solve' => [$square, 32, fn ($a) => [LinAlg::solve($a, $a)], $times],
        'lu' => [$square, 32, fn ($a) => LinAlg::lu($a, true), fn ($a, $p, $l, $u) => $l[$p]->matmul($u)],
        'cholesky' => [$square, 32, fn ($a) => [LinAlg::cholesky($a)], fn ($a, $l) => $l->matmul($l->transpose())],
        'qr' => [$square, 32, LinAlg::qr(...), $chain],
        'eigh' => [$square, 32, LinAlg::eigh(...), fn ($a, $w, $v) => $scaled($a, $v, $w, $v->transpose())],
        'svd' => [$square, 32, LinAlg::svd(...), $scaled],
        'svd of 32 columns' => [$tall, 10, LinAlg::svd(...), $scaled],
        'lstsq of 32 columns' => [$tall, 10, fn ($a) => [LinAlg::lstsq($a, $a)], $times],
        'many solves of 4 rows' => [$batch, 10, fn ($a) => [LinAlg::solve($a, $a)], $times],
    ];
}

function residentBytesOf(string $field): int
{
    preg_match("/^$field:\s*(\d+)/m", (string) file_get_contents('/proc/self/status'), $match);
    return 1024 * (int) ($match[1] ?? 0);
}

/** @return array{float, int} the least seconds of a call, and the most bytes that it takes beside its input */
function measureFactorisation(DeviceArray $a, Closure $work, Closure $product, bool $isGpu): array
{
    $queue = CommandQueue::shared();
    $call = function () use ($a, $work, $queue): float {
        $watch = new Stopwatch();
        array_map(fn (DeviceArray $part) => $part->evaluate(), $work($a));
        $queue->finish();
        return $watch->seconds();
    };
    Check::near('the residual', LinAlg::norm($product($a, ...$work($a))->sub($a)) / LinAlg::norm($a), 0, 1e-11);
    $queue->getContext()->trimPool();
    // This resets the peak.
    file_put_contents('/proc/self/clear_refs', '5');
    $before = residentBytesOf('VmRSS');
    $first = $call();
    $bytes = residentBytesOf('VmHWM') - $before + ($isGpu ? $queue->getContext()->getPoolStats()['bytes'] : 0);
    return [$first > 1 ? $first : min($call(), $call(), $call()), $bytes];
}

$device = new Device();
$options = commandLine(['size' => 400_000, 'only' => '']);
ini_set('rindow_opencl.pool_size', '1024G');
echo $device->heading();
printf("\nGrowth from %s elements of float64.\n", number_format($options['size']));
printHeader('Work', 'Time', 'At ten times', 'Ratio', 'Ratio of the arithmetic', 'Memory', 'At ten times');
$correct = true;
foreach (chosenRows($options['only'] ?: '*', array_keys(factorisations())) as $name) {
    $correct = tryRow($name, function () use ($name, $options, $device): array {
        [$input, $growth, $work, $product] = factorisations()[$name];
        $at = fn (int $size): array => measureFactorisation($input($size)->evaluate(), $work, $product, $device->isGpu);
        [$small, $large] = [$at($options['size']), $at(10 * $options['size'])];
        $times = [Timing::format($small[0]), Timing::format($large[0]), number_format($large[0] / $small[0], 1)];
        return [...$times, "$growth", sprintf('%.1f MB', $small[1] / 1e6), sprintf('%.1f MB', $large[1] / 1e6)];
    }) && $correct;
}
exit($correct ? 0 : 1);
