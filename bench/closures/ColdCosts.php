<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, DType, Kernel, Program};
use RuntimeException;

/** The seconds that code takes which no cache has seen, neither the extension's nor the driver's. */
final class ColdCosts
{
    private const ITEMS = 64;
    /** Ten lines each. ID makes a block's variables its own, and each INT and FLOAT becomes a random literal. */
    private const BLOCKS = [
        <<<'PHP'
            $indexID = ($i + INT) % $n;
            $valueID = $x[$indexID] * FLOAT + $sum;
            if ($valueID > FLOAT) {
                $sum += sqrt($valueID) * FLOAT;
            } else {
                $sum -= $valueID * $x[$i];
            }
            for ($k = 0; $k < INT; $k++) {
                $sum += $x[min($i + $k, $n - 1)] * FLOAT;
            }
            PHP,
        <<<'PHP'
            $peakID = FLOAT;
            for ($j = max(0, $i - INT); $j <= $i; $j++) {
                $gap = abs($x[$j] - $sum);
                if ($gap > $peakID && $j % 2 === 0) {
                    $peakID = $gap;
                    $hits++;
                }
            }
            $sum = $hits > INT ? $sum * FLOAT : $sum + $peakID / ($hits + 1);
            $y[$i] += $peakID * FLOAT;
            PHP,
    ];

    private readonly Buffer $x;

    public function __construct(private readonly CommandQueue $queue, private readonly int $rounds)
    {
        $this->x = Series::filled(self::ITEMS, 1.0)->toBuffer($queue);
    }

    /** From a closure that PHP has compiled to its OpenCL C. */
    public function translation(int $lines): float
    {
        $arguments = [self::ITEMS, $this->x, $this->newOutput()];
        $samples = [];
        for ($round = 0; $round < $this->rounds; $round++) {
            $closure = self::evaluate('int $n, array $x, array &$y', self::randomBody($lines));
            $watch = new Stopwatch();
            (new ClosureKernel($closure))->getSource($arguments);
            $samples[] = $watch->seconds();
        }
        return Timing::median($samples);
    }

    /**
     * From source text to the result in PHP.
     *
     * @return array{float, float} the closure's and the OpenCL C's
     */
    public function firstResult(): array
    {
        $sides = [
            fn () => $this->runNew(fn (int $factor) => new ClosureKernel(
                self::evaluate('array $x, array &$y', "\$y[\$i] += $factor.0 * \$x[\$i];"),
            )),
            fn () => $this->runNew(fn (int $factor) => Program::fromSource($this->queue->getContext(), <<<C
                kernel void saxpy(global const float *restrict x, global float *restrict y)
                {
                    const int i = get_global_id(0);
                    y[i] += $factor.0f * x[i];
                }
                C)->kernel('saxpy')),
        ];
        Timing::medians($sides, 1); // Neither side should pay for loading the driver's compiler.
        [$closure, $c] = Timing::medians($sides, $this->rounds);
        return [$closure, $c];
    }

    /** @param Closure(int): (Kernel|ClosureKernel) $make a saxpy with that factor in its code */
    private function runNew(Closure $make): void
    {
        $factor = random_int(2, 1 << 24);
        $y = $this->newOutput();
        $make($factor)->run($this->queue, self::ITEMS, [$this->x, $y]);
        if ($y->toArray($this->queue) !== array_fill(0, self::ITEMS, (float) $factor)) {
            throw new RuntimeException('the result is wrong');
        }
    }

    private function newOutput(): Buffer
    {
        return Buffer::fromArray($this->queue->getContext(), array_fill(0, self::ITEMS, 0), DType::float32);
    }

    private static function randomBody(int $lines): string
    {
        $body = "\$sum = 0.0;\n\$hits = 0;\n";
        for ($block = 0; $block < intdiv($lines, 10); $block++) {
            $body .= preg_replace_callback('/ID|INT|FLOAT/', fn (array $match): string => match ($match[0]) {
                'ID' => (string) $block,
                'INT' => (string) random_int(2, 40),
                default => '0.' . random_int(1, 999999),
            }, self::BLOCKS[$block % count(self::BLOCKS)]) . "\n";
        }
        return $body . '$y[$i] += $sum;';
    }

    private static function evaluate(string $parameters, string $body): Closure
    {
        return eval("return static function ($parameters): void {\n\$i = \\Rindow\\OpenCL\\Grid::index();\n$body\n};");
    }
}
