<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/**
 * The results, as Markdown tables and as JSON.
 *
 * @phpstan-import-type Cell from Runner
 */
final class Report
{
    public const JSON_VERSION = 1;

    /** @var array<string, Row> */
    private array $rows = [];
    /** @var array<string, array<string, Cell>> by row and peer */
    private array $cells = [];
    /** @var array<string, array<string, string>> by row and peer */
    private array $failures = [];

    public function __construct(private readonly Device $device)
    {
    }

    public static function duration(float $seconds): string
    {
        [$scale, $unit] = match (true) {
            $seconds < 1e-6 => [1e9, 'ns'],
            $seconds < 1e-3 => [1e6, 'µs'],
            $seconds < 1 => [1e3, 'ms'],
            default => [1, 's'],
        };
        return self::threeDigits($seconds * $scale) . " $unit";
    }

    /**
     * @param array<string, Cell> $cells by peer
     * @param array<string, string> $failures by peer
     */
    public function add(Row $row, array $cells, array $failures): void
    {
        $this->rows[$row->id] = $row;
        $this->cells[$row->id] = $cells;
        $this->failures[$row->id] = $failures;
    }

    public function text(): string
    {
        $device = $this->device;
        return "$device->name, $device->platform $device->driver, PHP " . PHP_VERSION . ". Medians.\n"
            . $this->times() . $this->ratios() . $this->growth();
    }

    public function json(): string
    {
        $rows = [];
        foreach ($this->rows as $id => $row) {
            $rows[] = [
                'id' => $id,
                'title' => $row->title,
                'peers' => (object) $this->cells[$id],
                'failures' => (object) $this->failures[$id],
            ];
        }
        $data = ['version' => self::JSON_VERSION, 'device' => $this->device, 'php' => PHP_VERSION, 'rows' => $rows];
        return json_encode($data, JSON_PRETTY_PRINT | JSON_THROW_ON_ERROR | JSON_INVALID_UTF8_SUBSTITUTE) . "\n";
    }

    private function times(): string
    {
        $lines = [];
        foreach ($this->rows as $id => $row) {
            if (str_starts_with($id, 'growth')) {
                continue;
            }
            $lines[] = [$row->title, ...array_map(fn (string $peer): string => match (true) {
                isset($this->failures[$id][$peer]) => 'FAILED',
                !isset($this->cells[$id][$peer]) => in_array($peer, $row->peers, true) ? 'not run' : '',
                $row->showsBandwidth => self::threeDigits($row->size / $this->cells[$id][$peer]['seconds'] / 1e9)
                    . ' GB/s',
                default => self::duration($this->cells[$id][$peer]['seconds']),
            }, array_keys(Peers::NAMES))];
        }
        return self::table(['Work', ...array_values(Peers::NAMES)], $lines);
    }

    private function ratios(): string
    {
        $peers = array_diff_key(Peers::NAMES, ['ours' => true]);
        $lines = [];
        foreach ($this->cells as $id => $cells) {
            $ours = $cells['ours']['seconds'] ?? 0;
            if ($ours > 0 && count($cells) > 1) {
                $lines[] = [$this->rows[$id]->title, ...array_map(
                    fn (string $peer): string => isset($cells[$peer])
                        ? self::threeDigits($cells[$peer]['seconds'] / $ours) . '×'
                        : '',
                    array_keys($peers),
                )];
            }
        }
        return self::table(["Time, as a multiple of this extension's", ...array_values($peers)], $lines);
    }

    private function growth(): string
    {
        $lines = [];
        foreach ($this->rows as $id => $row) {
            $large = $this->cells[$id]['ours'] ?? null;
            $small = $this->cells[$row->tenTimes ?? '']['ours'] ?? null;
            if ($large === null || $small === null) {
                continue;
            }
            $before = $small['seconds'] * $this->rows[$row->tenTimes ?? '']->count;
            $after = $large['seconds'] * $row->count;
            $lines[] = [
                $row->title,
                self::duration($before) . ' → ' . self::duration($after),
                self::threeDigits($after / $before) . '×',
                sprintf('%.1f → %.1f MiB', $small['bytes'] / 2 ** 20, $large['bytes'] / 2 ** 20),
                $small['bytes'] > 0 ? self::threeDigits($large['bytes'] / $small['bytes']) . '×' : '',
            ];
        }
        return self::table(['A tenth of, then all of', 'Time', 'Growth', 'Peak host memory', 'Growth'], $lines);
    }

    private static function threeDigits(float $value): string
    {
        return number_format($value, $value < 10 ? 2 : ($value < 100 ? 1 : 0));
    }

    /**
     * @param list<string> $head
     * @param list<list<string>> $lines
     */
    public static function table(array $head, array $lines): string
    {
        if ($lines === []) {
            return '';
        }
        $width = fn (string $text): int => (int) preg_match_all('/./u', $text);
        $widths = array_map(
            fn (int $column): int => max(array_map($width, [$head[$column], ...array_column($lines, $column)])),
            array_keys($head),
        );
        $text = "\n";
        foreach ([$head, array_map(fn (int $n): string => str_repeat('-', $n), $widths), ...$lines] as $line) {
            foreach ($line as $column => $cell) {
                $text .= "| $cell" . str_repeat(' ', $widths[$column] - $width($cell) + 1);
            }
            $text .= "|\n";
        }
        return $text;
    }
}
