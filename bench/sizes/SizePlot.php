<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Time against size on logarithmic axes, with a panel for each piece of work. */
final class SizePlot
{
    private const STYLES = [
        'DeviceArray' => "stroke='#d55e00' stroke-width='2.5'",
        'Host only' => "stroke='#222' stroke-dasharray='2 2'",
        'Device only' => "stroke='#222' stroke-dasharray='7 3'",
        'NumPy' => "stroke='#0072b2' stroke-width='1.5'",
        'PHP loop' => "stroke='#009e73' stroke-width='1.5'",
    ];
    private const COLUMNS = 3;
    private const WIDTH = 280;
    private const HEIGHT = 220;
    private const LEFT = 60;
    private const ABOVE = 30;
    private const BELOW = 25;
    private const HEAD = 55;

    /** @var array{int, int} the least and the greatest power of ten */
    private readonly array $sizes;
    /** @var array{int, int} */
    private readonly array $seconds;

    /** @param array<string, array<string, array<int, float>>> $curves seconds by work, side and size */
    public function __construct(private readonly array $curves)
    {
        $all = array_merge(...array_map(array_values(...), array_values($curves)));
        $this->sizes = self::decades(array_merge(...array_map(array_keys(...), $all)));
        $this->seconds = self::decades(array_merge(...$all));
    }

    public function svg(string $title): string
    {
        $svg = text(10, 20, $title);
        foreach (array_keys(array_merge(...array_values($this->curves))) as $i => $side) {
            $x = self::LEFT + 130 * $i;
            $svg .= "<path d='M$x 42h28' " . self::STYLES[$side] . "/>\n" . text($x + 34, 46, $side);
        }
        [$across, $down] = [self::LEFT + self::WIDTH, self::ABOVE + self::HEIGHT + self::BELOW];
        foreach (array_keys($this->curves) as $i => $work) {
            $x = $i % self::COLUMNS * $across + self::LEFT;
            $y = intdiv($i, self::COLUMNS) * $down + self::HEAD + self::ABOVE;
            $svg .= "<g transform='translate($x $y)'>\n" . $this->panel($work) . "</g>\n";
        }
        $rows = (int) ceil(count($this->curves) / self::COLUMNS);
        return picture(self::COLUMNS * $across + 25, self::HEAD + $rows * $down, $svg);
    }

    private function panel(string $work): string
    {
        $x = fn (float $size): float => self::WIDTH * self::share($size, $this->sizes);
        $y = fn (float $seconds): float => self::HEIGHT * (1 - self::share($seconds, $this->seconds));
        $svg = text(self::WIDTH / 2, -8, $work, 'middle');
        foreach (range(...$this->sizes) as $power) {
            $label = 10 ** ($power % 3) . ['', 'k', 'M', 'G'][intdiv($power, 3)];
            $svg .= line($x(10 ** $power), 0, $x(10 ** $power), self::HEIGHT, '#ddd')
                . text($x(10 ** $power), self::HEIGHT + 15, $label, 'middle');
        }
        foreach (range(...$this->seconds) as $power) {
            $label = 10 ** (($power + 9) % 3) . ' ' . ['ns', 'µs', 'ms', 's'][intdiv($power + 9, 3)];
            $svg .= line(0, $y(10 ** $power), self::WIDTH, $y(10 ** $power), '#ddd')
                . text(-5, $y(10 ** $power) + 4, $label, 'end');
        }
        foreach ($this->curves[$work] as $side => $curve) {
            $point = fn (int $size): string => sprintf('%.1F,%.1F', $x($size), $y($curve[$size]));
            $points = implode(' ', array_map($point, array_keys($curve)));
            $svg .= "<polyline points='$points' fill='none' " . self::STYLES[$side] . "/>\n";
        }
        return $svg;
    }

    /**
     * @param array<int|float> $values
     * @return array{int, int}
     */
    private static function decades(array $values): array
    {
        $least = (int) floor(log10(min($values ?: [1])));
        return [$least, max($least + 1, (int) ceil(log10(max($values ?: [1]))))];
    }

    /** @param array{int, int} $decades */
    private static function share(float $value, array $decades): float
    {
        return (log10($value) - $decades[0]) / ($decades[1] - $decades[0]);
    }
}
