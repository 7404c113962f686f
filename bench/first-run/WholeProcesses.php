<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** Times processes from their start to their end, in units of one that builds and runs a small kernel. */
final class WholeProcesses
{
    private ?float $unit = null;

    public function __construct(private readonly string $python, private readonly int $rounds)
    {
    }

    /** @return list<Target> */
    public function unit(): array
    {
        $work = 'The unit: a process that builds and runs one small kernel';
        return [new Target($work, Timing::format($this->unitSeconds()))];
    }

    /**
     * @param float $goal in units
     * @return list<Target>
     */
    public function analysis(int $rows, float $goal, bool $mayBuild): array
    {
        $folder = scratchDirectory();
        $expected = Child::answerIn(Child::python($this->python, __DIR__ . '/analysis.py', $folder, "$rows")->output);
        $first = $second = [];
        for ($round = 0; $round < $this->rounds; $round++) {
            $caches = Caches::empty();
            $first[] = self::analyse($folder, $caches, $expected);
            $second[] = self::analyse($folder, $caches, $expected);
        }
        $work = sprintf('An analysis of %s rows, with empty caches', number_format($rows));
        [$units, $builds, $text] = $this->median($first);
        $isMet = $units <= $goal && ($mayBuild || $builds === 0);
        return [
            new Target($work, $text, "$goal units" . ($mayBuild ? '' : ', no program'), $isMet),
            new Target('The same in a second process', $this->median($second)[2]),
        ];
    }

    private function unitSeconds(): float
    {
        $once = fn (): float => Child::run([...Peers::php('ours'), __DIR__ . '/unit.php'], Caches::empty())->seconds;
        return $this->unit ??= Timing::median(array_map($once, range(1, $this->rounds)));
    }

    /**
     * @param list<array{float, int}> $runs
     * @return array{float, int, string} the units, the builds, and both in words
     */
    private function median(array $runs): array
    {
        sort($runs);
        [$seconds, $builds] = $runs[intdiv(count($runs), 2)];
        $units = $seconds / $this->unitSeconds();
        return [$units, $builds, sprintf('%.2f units (%s), %d programs', $units, Timing::format($seconds), $builds)];
    }

    /**
     * @param array<string, string> $caches
     * @param array<string, mixed> $expected
     * @return array{float, int} the seconds and the builds
     */
    private static function analyse(string $folder, array $caches, array $expected): array
    {
        $trace = scratchDirectory() . '/trace.json';
        $php = Peers::php('ours', ['rindow_opencl.trace' => $trace]);
        $child = Child::run([...$php, __DIR__ . '/analysis.php', $folder], $caches);
        self::check('the analysis', Child::answerIn($child->output), $expected);
        $records = @file_get_contents($trace) ?: throw new RuntimeException('no trace was written');
        return [$child->seconds, substr_count($records, Gauge::BUILD_RECORD)];
    }

    private static function check(string $what, mixed $found, mixed $expected): void
    {
        if (!is_array($expected)) {
            Check::near($what, (float) $found, (float) $expected, 1e-9);
            return;
        }
        Check::near("the length of $what", count($found), count($expected), 0);
        foreach ($expected as $key => $part) {
            self::check("{$what}[$key]", $found[$key], $part);
        }
    }
}
