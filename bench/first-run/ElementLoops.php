<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\{DeviceArray, DType, HostBuffer};

/** Times loops over single elements of a DeviceArray, beside the same over a HostBuffer. */
final class ElementLoops
{
    private const WIDTH = 100;

    /** @param int $count a multiple of WIDTH */
    public function __construct(private readonly int $count, private readonly int $rounds)
    {
    }

    /** @return list<Target> */
    public function targets(): array
    {
        $list = range(0.0, $this->count - 1.0);
        $buffer = fn (): HostBuffer => HostBuffer::fromArray($list, DType::float64);
        // Computed anew for each round, so that the loop pays for fetching a large array from the device.
        $vector = function (): DeviceArray {
            $array = DeviceArray::arange($this->count, dtype: DType::float64)->evaluate();
            $array->queue()->finish();
            return $array;
        };
        $matrix = fn (): DeviceArray => $vector()->reshape([-1, self::WIDTH]);
        $targets = [];
        foreach (['read' => $this->read(...), 'written' => $this->write(...)] as $verb => $time) {
            $theirs = $this->median($time, $buffer, false);
            foreach (['`$a[$i]`' => [$vector, 3], '`$a[$i][$j]`' => [$matrix, 8]] as $form => [$make, $goal]) {
                $ours = $this->median($time, $make, $make === $matrix);
                $both = sprintf('%s ns against %s', number_format($ours * 1e9), number_format($theirs * 1e9));
                $text = sprintf("%.1f times a HostBuffer's (%s)", $ours / $theirs, $both);
                $work = "$form $verb, " . number_format($this->count) . ' elements';
                $targets[] = new Target($work, $text, "$goal times", $ours <= $goal * $theirs);
            }
        }
        return $targets;
    }

    /** The seconds for one element. */
    private function median(Closure $time, Closure $make, bool $isNested): float
    {
        return Timing::median(array_map(fn (): float => $time($make(), $isNested), range(1, $this->rounds)));
    }

    private function read(mixed $a, bool $isNested): float
    {
        [$sum, $count, $width] = [0.0, $this->count, self::WIDTH];
        $watch = new Stopwatch();
        if ($isNested) {
            for ($i = 0, $rows = intdiv($count, $width); $i < $rows; $i++) {
                for ($j = 0; $j < $width; $j++) {
                    $sum += $a[$i][$j];
                }
            }
        } else {
            for ($i = 0; $i < $count; $i++) {
                $sum += $a[$i];
            }
        }
        $seconds = $watch->seconds();
        Check::near('the sum of the elements', $sum, $count * ($count - 1) / 2, 0);
        return $seconds / $count;
    }

    private function write(mixed $a, bool $isNested): float
    {
        [$value, $count, $width] = [0.0, $this->count, self::WIDTH];
        $watch = new Stopwatch();
        if ($isNested) {
            for ($i = 0, $rows = intdiv($count, $width); $i < $rows; $i++) {
                for ($j = 0; $j < $width; $j++) {
                    $a[$i][$j] = $value -= 1.0;
                }
            }
        } else {
            for ($i = 0; $i < $count; $i++) {
                $a[$i] = $value -= 1.0;
            }
        }
        $seconds = $watch->seconds();
        $sum = $a instanceof DeviceArray ? $a->sum() : array_sum($a->toArray());
        Check::near('the sum of what was written', $sum, -$count * ($count + 1) / 2, 0);
        return $seconds / $count;
    }
}
