<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** The most that the device has been seen to move, and to compute in each dtype. */
final class Limits
{
    /** @var array<string, float> flops in a second, by dtype */
    private array $flopRates = [];

    /**
     * @param float $copyRate bytes read and written in a second
     * @param array<string, TextRow> $products from productsFor(), which $comparison has timed
     */
    public function __construct(private readonly float $copyRate, array $products, Comparison $comparison)
    {
        foreach ($products as $name => $row) {
            if ($ours = $comparison->time(RowJob::OURS, $name)) {
                $seconds = min([$ours->warm, ...$comparison->peerSeconds($name)]);
                $this->flopRates[$row->inputs[0]->dtype] = $ours->flops / $seconds;
            }
        }
    }

    /**
     * The large products that set the arithmetic's limit for these rows.
     *
     * @param array<string, TextRow> $rows
     * @param array<string, TextRow> $known
     * @return array<string, TextRow>
     */
    public static function productsFor(array $rows, array $known): array
    {
        $products = [];
        foreach (array_filter($rows, fn (TextRow $row): bool => isset($row->code['flops'])) as $row) {
            $name = "matmul {$row->inputs[0]->dtype}";
            $products[$name] = $known[$name];
        }
        return $products;
    }

    public function nearest(TextRow $row, RowTime $time): string
    {
        $memory = $time->bytes / $time->warm / $this->copyRate;
        $arithmetic = $time->flops / $time->warm / ($this->flopRates[$row->inputs[0]->dtype] ?? INF);
        return sprintf('%.0f%% %s', 100 * max($memory, $arithmetic), $memory < $arithmetic ? 'arithmetic' : 'memory');
    }

    public function describe(): string
    {
        $limits = ['a copy moves ' . number_format($this->copyRate / 1e9) . ' GB/s'];
        foreach ($this->flopRates as $dtype => $rate) {
            $limits[] = "matmul of $dtype does " . number_format($rate / 1e9) . ' GFLOP/s';
        }
        return 'Limits: ' . implode('; ', $limits) . ".\n";
    }
}
