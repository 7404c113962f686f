<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** TextRows to be timed. Each side does them in a process of its own, in child.php or peer.py. */
final class RowJob
{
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
        $this->sample = 256;
    }

    /** @return array<string, RowTime> whose results are computed in float64, and so are the reference */
    public function onNumPy(string $python): array
    {
        $job = self::fileOf(json_encode($this, JSON_THROW_ON_ERROR));
        return self::times(Child::python($python, __DIR__ . '/peer.py', $job)->output);
    }

    /**
     * @param list<string> $php a command that has the extension
     * @param array<string, string> $environment
     * @return array<string, RowTime>
     */
    public function onDeviceArray(array $php, array $environment = []): array
    {
        $command = [...$php, __DIR__ . '/child.php', 'php', self::fileOf(serialize($this))];
        return self::times(Child::run($command, $environment)->output);
    }

    /** @return array<string, RowTime>|null null if there is no JIT */
    public function inPlainPhp(): ?array
    {
        $output = PlainPhp::run(__DIR__ . '/child.php', 'loop', self::fileOf(serialize($this)));
        return $output === null ? null : self::times($output);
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

    /** @return array<string, RowTime> */
    private static function times(string $output): array
    {
        return array_map(fn (array $fields): RowTime => new RowTime(...$fields), Child::answerIn($output));
    }
}
