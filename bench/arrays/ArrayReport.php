<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Prints the table of bench/arrays.php. */
final class ArrayReport
{
    /** The peers that run the code as it is written. Each other one has a ratio of its own. */
    private const LIBRARIES = ['CuPy', 'PyTorch', 'NumPy'];

    /** @var array<string, array<string, float>> by column and row */
    private array $ratios = [];
    /** @var list<string> */
    private readonly array $libraries;
    /** @var list<string> */
    private readonly array $others;

    public function __construct(private readonly PeerTimes $peers, private readonly float $copyRate)
    {
        $this->libraries = array_values(array_intersect(self::LIBRARIES, array_keys($peers->seconds)));
        $this->others = array_values(array_diff(array_keys($peers->seconds), self::LIBRARIES));
    }

    public function printHeader(): void
    {
        $titles = ['Work', 'DeviceArray', 'GB/s', 'Of a copy'];
        foreach ($this->groups() as $ratio => $peers) {
            $titles = [...$titles, ...$peers, $ratio];
        }
        printHeader(...$titles);
    }

    /** @return list<string> those after the title */
    public function cells(string $name, ArrayRow $row, float $seconds): array
    {
        $rate = $row->bytes / $seconds;
        $cells = [
            Timing::format($seconds),
            number_format($rate / 1e9, $rate < 1e11 ? 1 : 0),
            sprintf('%.0f%%', 100 * $rate / $this->copyRate),
        ];
        foreach ($this->groups() as $ratio => $peers) {
            $times = [];
            foreach ($peers as $peer) {
                $time = $times[] = $this->peers->seconds[$peer][$name] ?? null;
                $ran = array_key_exists($name, $this->peers->seconds[$peer]);
                $cells[] = $time === null ? ($ran ? 'FAILED' : '') : Timing::format($time);
            }
            // Where one peer failed, the other may be the slower.
            $isWhole = $times !== [] && !in_array(null, $times, true);
            $cells[] = $isWhole ? number_format($this->ratios[$ratio][$name] = min($times) / $seconds, 2) : '';
        }
        return $cells;
    }

    public function printMeans(): void
    {
        echo $this->ratios === [] ? '' : "\n";
        foreach ($this->ratios as $title => $ratios) {
            $mean = array_product($ratios) ** (1 / count($ratios));
            asort($ratios);
            $format = "%s: geometric mean %.2f of %d rows, least %.2f (%s).\n";
            printf($format, $title, $mean, count($ratios), current($ratios), key($ratios));
        }
    }

    /** @return array<string, list<string>> the peers behind each ratio, by its title */
    private function groups(): array
    {
        $groups = [];
        if ($this->libraries !== []) {
            $groups[(count($this->libraries) > 1 ? 'The faster' : $this->libraries[0]) . ' / ours'] = $this->libraries;
        }
        foreach ($this->others as $peer) {
            $groups["$peer / ours"] = [$peer];
        }
        return $groups;
    }
}
