<?php

// The helpers and kernels of closure_user.php. They are apart from it, so that they can be preloaded.

namespace Shop;

use Rindow\OpenCL\{Atomic, Grid, Group, Philox};

const BANDS = [[0, 1], [10, 2], [25, 5]];

function abs(int $value): int
{
    return $value < 0 ? 1000 : $value;
}

function split(int $amount, int $unit = Prices::UNIT): array
{
    return [intdiv($amount, $unit), $amount % $unit];
}

function swap(int &$a, int &$b): void
{
    [$a, $b] = [$b, $a];
}

class Prices
{
    public const UNIT = 4;

    public function __construct(private readonly array $weights)
    {
    }

    public function kernel(string $code, \Closure $discount): \Closure
    {
        return function (array $amounts, array &$tally, array &$out, float $rate = 0.5) use ($code, $discount): void {
            $i = Grid::index();
            $amount = $amounts[$i];
            [$whole, $rest] = split(abs($amount));
            swap($whole, $rest);
            $counts = array_fill(0, static::UNIT, 0);
            for ($k = 0; $k < strlen($code); $k++) {
                $counts[(ord($code[$k]) + $i) % count($counts)] += $this->weights[$k] ?? 1;
            }
            $sum = 0;
            foreach ($counts as $count) {
                switch ($count) {
                    case 0:
                        continue 2;
                    case 1:
                    case 2:
                        $sum += $rate;
                        break;
                    default:
                        $sum += $count;
                }
            }
            $parts = [
                $whole, $rest > 2 ? $rest : -1, $this->band($amount), $discount(value: $amount), (int) floor($sum * 2),
                match ($amount % 3) {
                    0 => max($amount, 7),
                    1, 2 => min($amount, $i),
                    default => Philox::integer(1, $i, 0, 99),
                },
                Group::prefixSum($amount), intdiv(100, $amount),
            ];
            Atomic::add($tally[$amount & 1], 1);
            foreach ($parts as $k => $part) {
                $out[$i * 8 + $k] = $part;
            }
        };
    }

    private function band(int $amount): int
    {
        $found = 0;
        foreach (BANDS as [$from, $factor]) {
            if ($amount < $from) {
                break;
            }
            $found = $factor;
        }
        return $found;
    }
}
