<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Prints the table of bench/arrays.php. */
final class ArrayReport
{
    /** @param array<string, TextRow> $rows */
    public function __construct(
        private readonly array $rows,
        private readonly Comparison $comparison,
        private readonly Limits $limits
    ) {
    }

    public function printTable(): void
    {
        [$peers, $ratios] = [$this->comparison->peers, $this->comparison->ratios()];
        printHeader('Work', RowJob::OURS, 'First call', ...$peers, ...['Fastest peer / ours', 'Of the limit']);
        foreach ($this->rows as $name => $row) {
            $ours = $this->comparison->time(RowJob::OURS, $name);
            $theirs = array_map(Timing::format(...), $this->comparison->peerSeconds($name));
            printRow(
                $name,
                ...($ours === null ? ['FAILED', ''] : [Timing::format($ours->warm), Timing::format($ours->first)]),
                ...array_map(fn (string $peer): string => $theirs[$peer] ?? '', $peers),
                ...[
                    isset($ratios[$name]) ? number_format($ratios[$name], 2) : '',
                    $ours === null ? '' : $this->limits->nearest($row, $ours),
                ]
            );
        }
    }

    /** @param array<string, TextRow> $ordinary */
    public function printMeans(array $ordinary): void
    {
        $all = array_intersect_key($this->comparison->ratios(), $this->rows);
        echo $all === [] ? '' : "\n";
        $groups = ['All rows' => $all, 'Ordinary work alone' => array_intersect_key($all, $ordinary)];
        foreach (array_filter($groups) as $title => $ratios) {
            $format = "%s: geometric mean %.2f of %d, worst %.2f (%s).\n";
            printf($format, $title, Comparison::geometricMean($ratios), count($ratios), reset($ratios), key($ratios));
        }
    }
}
