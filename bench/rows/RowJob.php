<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use RuntimeException;

/** TextRows to be timed. Each side does them in a process of its own, in child.php or peer.py. */
final class RowJob
{
    /** The side whose results are computed in float64, and which the others are checked against. */
    public const REFERENCE = 'reference';
    public const OURS = 'DeviceArray';
    private const PATIENCE_SECONDS = 1200;

    /** About how many elements of a result are compared. */
    public readonly int $sample;

    /**
     * @param array<string, TextRow> $rows by any key, which the times get too
     * @param float $repeatFor the seconds of warm calls of each row; with 0 there is only the first call
     * @param float $giveUpAt after a warm call of so many seconds, later rows of the same name are left out
     */
    public function __construct(
        public readonly array $rows,
        public readonly float $repeatFor,
        public readonly float $giveUpAt = 3600.0
    ) {
        $this->sample = 4096;
    }

    /**
     * @param list<string> $peers NumPy, or some of CuPy, PyTorch and torch.compile
     * @return array<string, array<string, RowTime|string>> by side and row, with the reason for a failure
     */
    public function tryPeers(string $python, bool $onGpu, array $peers): array
    {
        $write = fn (self $job): string => json_encode($job, JSON_THROW_ON_ERROR);
        $command = [$python, '-B', __DIR__ . '/peer.py', $onGpu ? 'CuPy' : 'NumPy', implode(',', $peers)];
        return $this->outcomes($command, $write);
    }

    /**
     * @param list<string> $php a command that has the extension
     * @param array<string, string> $environment
     * @return array<string, RowTime|string> with the reason for a failure
     */
    public function tryDeviceArray(array $php, array $environment = []): array
    {
        return $this->outcomes([...$php, __DIR__ . '/child.php', 'php'], serialize(...), $environment)[self::OURS];
    }

    /** @return array<string, RowTime> NumPy's times, with the results of the reference */
    public function onNumPy(string $python): array
    {
        $sides = array_map(self::times(...), $this->tryPeers($python, false, $this->repeatFor > 0 ? ['NumPy'] : []));
        $times = [];
        foreach ($sides[self::REFERENCE] as $key => $reference) {
            $time = $sides['NumPy'][$key] ?? $reference;
            $times[$key] = new RowTime($time->first, $time->warm, $reference->count, $reference->sample);
        }
        return $times;
    }

    /**
     * @param list<string> $php a command that has the extension
     * @param array<string, string> $environment
     * @return array<string, RowTime>
     */
    public function onDeviceArray(array $php, array $environment = []): array
    {
        return self::times($this->tryDeviceArray($php, $environment));
    }

    /** @return array<string, RowTime>|null null if there is no JIT */
    public function inPlainPhp(): ?array
    {
        $output = PlainPhp::run(__DIR__ . '/child.php', 'loop', self::fileOf(serialize($this)));
        return $output === null ? null : self::times(self::outcomesIn($output)[self::OURS]);
    }

    /**
     * Throws if a result is wrong.
     *
     * @param array<string, RowTime> $times
     * @param array<string, RowTime> $reference
     */
    public function check(array $times, array $reference): void
    {
        foreach ($times as $key => $time) {
            $time->check($this->rows[$key], $reference[$key]);
        }
    }

    private static function fileOf(string $contents): string
    {
        $path = scratchDirectory() . '/job';
        file_put_contents($path, $contents) ?: throw new RuntimeException("$path cannot be written");
        return $path;
    }

    /**
     * If the process dies in a row, another takes the rows after it.
     *
     * @param list<string> $command it gets the job's file as one more argument
     * @param Closure(self): string $write
     * @param array<string, string> $environment
     * @return array<string, array<string, RowTime|string>>
     */
    private function outcomes(array $command, Closure $write, array $environment = []): array
    {
        $sides = [];
        for ($rows = $this->rows; $rows !== []; $rows = array_diff_key($rows, ...array_values($found))) {
            $file = self::fileOf($write(new self($rows, $this->repeatFor, $this->giveUpAt)));
            [$output, $ending] = runProcess([...$command, $file], self::PATIENCE_SECONDS, $environment);
            $death = "$command[0] ended with $ending: " . trim((string) preg_replace('/^= .*/m', '', $output));
            $found = self::outcomesIn($output, $death) ?: throw new RuntimeException($death);
            $sides = array_replace_recursive($sides, $found);
            if ($ending === 'exit 0') {
                break;
            }
        }
        return $sides;
    }

    /**
     * A side announces each row with a null, and then gives its outcome.
     *
     * @return array<string, array<string, RowTime|string>>
     */
    private static function outcomesIn(string $output, string $death = 'the process died'): array
    {
        preg_match_all('/^= (.*)$/m', $output, $lines);
        $sides = [];
        foreach ($lines[1] as $line) {
            [$side, $key, $outcome] = json_decode($line, true, flags: JSON_THROW_ON_ERROR);
            $sides[$side][$key] = is_array($outcome) ? new RowTime(...$outcome) : $outcome ?? $death;
        }
        return $sides;
    }

    /**
     * @param array<string, RowTime|string> $outcomes
     * @return array<string, RowTime>
     */
    private static function times(array $outcomes): array
    {
        $times = [];
        foreach ($outcomes as $key => $outcome) {
            $times[$key] = is_string($outcome) ? throw new RuntimeException("$key: $outcome") : $outcome;
        }
        return $times;
    }
}
