<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** Runs the peers, and keeps what they took. */
final class PeerTimes
{
    public const PHP = 'PHP loop';
    private const PATIENCE_SECONDS = 600;

    /** @var array<string, array<string, float|null>> by peer and row, with null for a failure */
    public array $seconds = [];
    /** @var list<string> each peer's version, or why it did not run */
    public array $notes = [];
    /** @var list<string> */
    public array $failures = [];

    /** @param array<string, ArrayRow> $rows */
    public function runPython(string $python, bool $onGpu, array $rows, int $size, ArrayTimer $timer): void
    {
        $job = json_encode([
            'gpu' => $onGpu,
            'size' => $size,
            'rounds' => $timer->rounds,
            'warm_up' => $timer->warmUp,
            'rows' => array_map(fn (ArrayRow $row): array => ['inputs' => $row->inputs, 'calls' => $row->calls], $rows),
        ], JSON_THROW_ON_ERROR);
        [$output, $ending] = runProcess([$python, __DIR__ . '/peers.py', $job], self::PATIENCE_SECONDS, [
            'PYTHONDONTWRITEBYTECODE' => '1',
        ]);
        preg_match_all('/^= (.*)$/m', $output, $lines);
        foreach ($lines[1] as $line) {
            $answer = json_decode($line, true, flags: JSON_THROW_ON_ERROR);
            if (isset($answer['note'])) {
                $this->notes[] = $answer['note'];
            } else {
                $this->record($answer['peer'], $answer['row'], $answer['seconds'] ?? $answer['error']);
            }
        }
        if ($ending === 'exit 127') {
            $this->notes[] = "Python is left out: $python cannot be started";
        } elseif ($ending !== 'exit 0') {
            $this->failures[] = "$python ended with $ending: " . trim(preg_replace('/^= .*\n/m', '', $output));
        }
    }

    /** @param list<string> $names */
    public function runPhp(array $names, int $size): void
    {
        foreach ($names as $name) {
            try {
                $output = PlainPhp::run(__DIR__ . '/plain.php', $name, (string) $size);
            } catch (RuntimeException $e) {
                $this->record(self::PHP, $name, $e->getMessage());
                continue;
            }
            if ($output === null) {
                $this->notes[] = 'Plain PHP is left out: opcache or its JIT cannot be loaded';
                return;
            }
            $this->record(self::PHP, $name, (float) strrchr($output, "\n"));
        }
    }

    /** @param float|string $outcome seconds, or what went wrong */
    private function record(string $peer, string $row, float|string $outcome): void
    {
        $this->seconds[$peer][$row] = is_string($outcome) ? null : $outcome;
        if (is_string($outcome)) {
            $this->failures[] = "$row, $peer: $outcome";
        }
    }
}
