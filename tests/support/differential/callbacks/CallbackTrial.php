<?php

namespace Rindow\OpenCL\Tests\Differential;

use Rindow\OpenCL\{DeviceArray, DType};

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/**
 * Compares reduce(), scan() and map() with PHP, and map() of mixed precisions with a model, on random callbacks.
 * Each runs with every host_limit in TESTED_HOST_LIMITS, or else on the device, on the host and on both.
 */
final class CallbackTrial
{
    public const PROGRAMS = self::SHORT + 12;
    private const SHORT = 12;
    private const LENGTHS = [0, 1, 2, 3, 31, 33, 65, 1025, 5000, 40_000];

    private array $counts = ['programs' => 0, 'failures' => 0, 'results' => 0, 'errors' => 0, 'left out' => 0];
    private readonly array $hostLimits;

    public function __construct(private readonly string $directory, private readonly Abilities $device)
    {
        $chosen = (string) getenv('TESTED_HOST_LIMITS');
        $this->hostLimits = $chosen === '' ? array_values(HOST_LIMITS) : explode(',', $chosen);
    }

    /** @return array<string, int> */
    public function run(int $seed): array
    {
        for (; $this->counts['programs'] < self::PROGRAMS; $this->counts['programs']++) {
            match (true) {
                !$this->device->doubles => $this->fold($seed),
                $this->counts['programs'] >= self::SHORT => $this->wholeProgram($seed),
                $this->counts['programs'] % 3 === 2 => $this->map($seed),
                default => $this->fold($seed),
            };
        }
        return $this->counts;
    }

    private function load(string $code, int $seed): \Closure
    {
        file_put_contents("$this->directory/kernel", "<?php $code");
        file_put_contents("$this->directory/launch", "// seed $seed\n");
        return eval($code);
    }

    private function wholeProgram(int $seed): void
    {
        $trial = new MapTrial($this->directory, $this->device);
        $trial->run($seed, $this->hostLimits);
        foreach ($trial->counts as $what => $count) {
            $this->counts[$what] += $count;
        }
    }

    private function compare(int $seed, string $what, mixed $expected, \Closure $work): void
    {
        foreach ($this->hostLimits as $limit) {
            withHostLimit($limit, fn () => $this->compareOnce("$seed, host_limit=$limit", $what, $expected, $work));
        }
    }

    private function compareOnce(string $seed, string $what, mixed $expected, \Closure $work): void
    {
        try {
            $actual = $work();
        } catch (\Throwable $error) {
            $actual = $error::class;
            $what .= "\n{$error->getMessage()}";
        }
        $this->counts[is_string($expected) ? 'errors' : 'results']++;
        // Loosely, since an int that is held as a float comes back as one, and as text for NAN.
        if (is_string($expected) !== is_string($actual) || self::text($actual) !== self::text($expected)) {
            $this->counts['failures']++;
            $show = fn ($value) => substr(self::text($value), 0, 300);
            echo "FAILED: seed $seed\n$what\nPHP: {$show($expected)}\ndevice: {$show($actual)}\n";
        }
    }

    private static function text(mixed $value): string
    {
        return match (true) {
            is_array($value) => implode(' ', array_map(self::text(...), $value)),
            is_float($value) && is_nan($value) => 'NAN',
            is_float($value) && abs($value) < 1e18 && $value == round($value) && $value == (int) $value
                => (string) (int) $value,
            default => var_export(is_bool($value) ? (int) $value : $value, true),
        };
    }

    private function fold(int $seed): void
    {
        $fold = new RandomFold($this->device->doubles);
        $callback = $this->load($fold->code, $seed);
        foreach (listOf(4, fn () => pick(self::LENGTHS)) as $length) {
            [$values, $start] = [$fold->elements($length), $fold->start()];
            try {
                $carries = $fold->carries($callback, $values, $start);
            } catch (Unspecified) {
                $this->counts['left out']++;
                continue;
            }
            $array = fn () => DeviceArray::fromArray($values, $fold->dtype);
            $what = "$fold->code\nfrom " . var_export($start, true) . ', over ' . substr(self::text($values), 0, 200);
            $last = is_string($carries) ? $carries : ($values ? end($carries) : $start);
            $reduced = fn () => $array()->reduce($callback, $start, $fold->associative);
            $this->compare($seed, "reduce: $what", $last, $reduced);
            if ($fold->scans) {
                $scan = fn () => $array()->scan($callback, $start, $fold->associative)->toArray();
                $this->compare($seed, "scan: $what", $carries, $scan);
            }
        }
    }

    private function map(int $seed): void
    {
        $tree = MixedExpression::random(3);
        $code = "[\$early, \$late] = [1700000000.25, 1700000010.5];\n"
            . "return fn (float \$x, int \$time, int \$byte) => $tree->code;";
        $callback = $this->load($code, $seed);
        $columns = [
            listOf(70, fn () => MixedExpression::single(mt_rand(-90_000, 90_000) / pick([7, 8, 1000]))),
            listOf(70, fn () => 1_700_000_000 + mt_rand(0, 999)),
            listOf(70, fn () => mt_rand(0, 255)),
        ];
        $dtypes = [DType::float32, chance(0.5) ? DType::int64 : DType::int32, DType::uint8];
        $expected = array_map($tree->result(...), ...$columns);
        $this->compare($seed, $code, $expected, function () use ($callback, $columns, $dtypes): array {
            [$x, $time, $byte] = array_map(DeviceArray::fromArray(...), $columns, $dtypes);
            return $x->map($callback, $time, $byte)->toArray();
        });
    }
}
