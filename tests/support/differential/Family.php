<?php

namespace Rindow\OpenCL\Tests\Differential;

/** What kind of kernel a seed stands for. The first QUICK_SEEDS have one of each that matters most. */
final class Family
{
    public const QUICK_SEEDS = 7;
    /** Each probe has a parameter, and a device need not take more than 1,024 bytes of them. */
    private const PROBES = 60;

    private function __construct(
        public readonly string $style,
        public readonly int $programs,
        public readonly bool $grouped = false,
        private readonly int $firstRule = 0,
    ) {
    }

    public static function of(int $seed): self
    {
        $half = (count(rules()) + 1) >> 1;
        return match ($seed % 24) {
            0 => new self('plain probes', $half),
            1 => new self('plain probes', count(rules()) - $half, firstRule: $half),
            2, 12, 18 => new self('probes', self::PROBES),
            8 => new self('probes', self::PROBES, true),
            9 => new self('probes', 1),
            4, 11, 16, 21 => new self('programs', 4, true),
            5, 14 => new self('programs', 1),
            6, 20 => new self('programs', 1, true),
            default => new self('programs', 8),
        };
    }

    public function generate(Abilities $device): Source
    {
        $setting = new Setting($device, $this->grouped, $this->style !== 'programs');
        return new Source($setting, array_map(fn (int $which) => match ($this->style) {
            'plain probes' => plainProbe($setting, $which, rules()[$this->firstRule + $which]),
            'probes' => randomProbe($setting, $which),
            'programs' => randomProgram($setting),
        }, range(0, $this->programs - 1)));
    }

    /** @return list<Launch> each is for every program of the kernel */
    public function launches(Source $source, Oracle $oracle): array
    {
        return $this->style === 'programs' ? programLaunches($source, $oracle) : probeLaunches($source, $oracle);
    }
}
