<?php

namespace Rindow\OpenCL\Tests\Differential;

/** What kind of kernel a seed stands for. The first QUICK_SEEDS have every rule, every sink, and whole programs. */
final class Family
{
    public const QUICK_SEEDS = 6;
    /** One that stands for callbacks of arrays, and not for a kernel. */
    public const CALLBACK_SEED = 9;

    /** @param \Closure(Setting, int): Program $make */
    private function __construct(
        public readonly int $programs,
        private readonly \Closure $make,
        private readonly bool $probes = false,
        private readonly bool $grouped = false,
    ) {
    }

    public static function isOfCallbacks(int $seed): bool
    {
        return $seed >= PlainTrial::FIRST_SEED || in_array($seed % 16, [self::CALLBACK_SEED, 11, 14], true);
    }

    public static function programsOf(int $seed): int
    {
        return self::isOfCallbacks($seed) ? CallbackTrial::PROGRAMS : self::of($seed)->programs;
    }

    public static function of(int $seed): self
    {
        // Each probe has a parameter, and a device need not take more than 1,024 bytes of them.
        $halves = array_chunk(rules(), (count(rules()) + 1) >> 1);
        $program = fn (Setting $setting) => randomProgram($setting);
        return match (true) {
            $seed % 96 < 2 => self::ofRules($halves[$seed % 96], false),
            $seed % 96 === 2 => new self(count(Sink::all('int8')), sinkProbe(...), probes: true),
            $seed % 96 === 3 => self::ofRules(GROUP_RULES, true),
            default => match ($seed % 16) {
                0, 8 => new self(60, randomProbe(...), probes: true),
                10 => new self(20, randomProbe(...), probes: true, grouped: true),
                15 => new self(1, randomProbe(...), probes: true),
                // PoCL's time to build grows fast with the barriers under conditions.
                2, 7, 13 => new self(2, $program, grouped: true),
                5 => new self(1, $program, grouped: true),
                6, 12 => new self(1, $program),
                default => new self(8, $program),
            },
        };
    }

    public function generate(Abilities $device): Source
    {
        $setting = new Setting($device, $this->grouped, $this->probes);
        $make = fn (int $which) => ($this->make)($setting, $which);
        return new Source($setting, array_map($make, range(0, $this->programs - 1)));
    }

    /** @return list<Launch> each is for every program of the kernel */
    public function launches(Source $source, Oracle $oracle): array
    {
        return $this->probes ? probeLaunches($source, $oracle) : programLaunches($source, $oracle);
    }

    private static function ofRules(array $rules, bool $grouped): self
    {
        $make = fn (Setting $setting, int $which) => ruleProbe($setting, $which, $rules[$which]);
        return new self(count($rules), $make, true, $grouped);
    }
}
