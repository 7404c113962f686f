<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** The checked times of some TextRows on DeviceArray and on its peers. */
final class Comparison
{
    /** @var array<string, array<string, RowTime|string>> by side and row, with the reason for a failure */
    private array $outcomes = [];

    /** @param list<string> $peers */
    private function __construct(
        private readonly RowJob $job,
        private readonly Device $device,
        public readonly array $peers
    ) {
    }

    /**
     * @param list<string> $peers
     * @param string $earlier a file from save() whose peers need not run again, or ''
     */
    public static function run(RowJob $job, Device $device, array $peers, string $python, string $earlier): self
    {
        $comparison = new self($job, $device, $peers);
        $rows = array_diff_key($job->rows, $earlier === '' ? [] : $comparison->reuse($earlier));
        $fresh = (new RowJob($rows, $job->repeatFor))->tryPeers($python, $device->isGpu, $peers);
        $comparison->outcomes = array_replace_recursive($comparison->outcomes, $fresh);
        foreach ($job->tryDeviceArray(Peers::php('ours')) as $key => $outcome) {
            $comparison->outcomes[RowJob::OURS][$key] = $comparison->checked($key, $outcome);
        }
        return $comparison;
    }

    /** @return list<string> */
    public static function peersOn(Device $device, bool $withCompiler): array
    {
        return $device->isGpu ? ['CuPy', 'PyTorch', ...($withCompiler ? ['torch.compile'] : [])] : ['NumPy'];
    }

    public function time(string $side, string $key): ?RowTime
    {
        $outcome = $this->outcomes[$side][$key] ?? null;
        return $outcome instanceof RowTime ? $outcome : null;
    }

    /** @return array<string, float> the warm seconds of the peers that did the row, the fastest first */
    public function peerSeconds(string $key): array
    {
        $seconds = array_map(fn (string $peer): ?float => $this->time($peer, $key)?->warm, $this->peers);
        $seconds = array_filter(array_combine($this->peers, $seconds));
        asort($seconds);
        return $seconds;
    }

    /** @return array<string, float> the fastest peer's time over ours, the worst row first */
    public function ratios(): array
    {
        $ratios = [];
        foreach (array_keys($this->job->rows) as $key) {
            [$ours, $theirs] = [$this->time(RowJob::OURS, $key), $this->peerSeconds($key)];
            if ($ours !== null && $theirs !== []) {
                $ratios[$key] = min($theirs) / $ours->warm;
            }
        }
        asort($ratios);
        return $ratios;
    }

    /** @param array<float> $ratios */
    public static function geometricMean(array $ratios): float
    {
        return $ratios === [] ? NAN : exp(array_sum(array_map(log(...), $ratios)) / count($ratios));
    }

    /** Prints what failed, and tells whether all of DeviceArray's results were correct. */
    public function printFailures(): bool
    {
        foreach ($this->peers as $peer) {
            foreach (array_filter($this->outcomes[$peer] ?? [], is_string(...)) as $key => $reason) {
                echo "\n$peer is left out of '$key': $reason\n";
            }
        }
        $failures = array_filter($this->outcomes[RowJob::OURS], is_string(...));
        foreach ($failures as $key => $reason) {
            echo "\n# FAILED: ", strtr($reason, "\n", ' '), "\n{$this->job->rows[$key]->text}\n";
        }
        return $failures === [];
    }

    public function save(string $path): void
    {
        $rows = [];
        foreach ($this->job->rows as $key => $row) {
            $sides = array_filter(array_map(fn (array $outcomes) => $outcomes[$key] ?? null, $this->outcomes));
            $rows[$key] = ['text' => $row->text, 'inputs' => $row->inputs, 'sides' => $sides];
        }
        $flags = JSON_THROW_ON_ERROR | JSON_PRESERVE_ZERO_FRACTION | JSON_INVALID_UTF8_SUBSTITUTE;
        @file_put_contents($path, json_encode(['device' => $this->device->name, 'rows' => $rows], $flags))
            ?: throw new RuntimeException("$path cannot be written");
    }

    /** @return array<string, TextRow> the rows that the file has unchanged, and with all the peers */
    private function reuse(string $path): array
    {
        $saved = json_decode((string) @file_get_contents($path), true);
        if (($saved['device'] ?? null) !== $this->device->name) {
            throw new RuntimeException("$path has no times of {$this->device->name}");
        }
        [$sides, $reused] = [[RowJob::REFERENCE, ...$this->peers], []];
        foreach (array_intersect_key($this->job->rows, $saved['rows']) as $key => $row) {
            ['text' => $text, 'inputs' => $inputs, 'sides' => $outcomes] = $saved['rows'][$key];
            $isSame = $text === $row->text && json_encode($inputs) === json_encode($row->inputs);
            if ($isSame && array_diff($sides, array_keys($outcomes)) === []) {
                foreach ($sides as $side) {
                    $outcome = $outcomes[$side];
                    $this->outcomes[$side][$key] = is_string($outcome) ? $outcome : new RowTime(...$outcome);
                }
                $reused[$key] = $row;
            }
        }
        return $reused;
    }

    private function checked(string $key, RowTime|string $outcome): RowTime|string
    {
        $reference = $this->outcomes[RowJob::REFERENCE][$key];
        if (is_string($outcome) || is_string($reference)) {
            return is_string($outcome) ? $outcome : "there is no reference: $reference";
        }
        try {
            $outcome->check($this->job->rows[$key], $reference);
            return $outcome;
        } catch (RuntimeException $e) {
            return $e->getMessage();
        }
    }
}
