<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/**
 * Measures rows. The peers take turns, one sample each, and the first round is a warm-up.
 *
 * @phpstan-type Cell array{seconds: float, min: float, max: float, bytes: int}
 */
final class Runner
{
    /** @var array<string, string> what was left out => why */
    public array $absent = [];
    /** @var array<string, array<string, string>> by row and peer: what went wrong */
    public array $failures = [];
    /** @var array<string, Worker> */
    private array $shared = [];

    /** @param list<string> $chosenPeers */
    public function __construct(
        private readonly Peers $peers,
        private readonly array $chosenPeers,
        private readonly ?int $rounds,
    ) {
    }

    /** @return array<string, Cell> by peer: the median, least and greatest time of one repetition */
    public function measure(Row $row): array
    {
        $order = array_values(array_filter($row->peers, fn (string $peer): bool => $this->isPresent($peer, $row)));
        $samples = $workers = [];
        // With a new source in a new process there is nothing to warm up.
        $firstRound = $row->lifetime === Lifetime::NewSource ? 1 : 0;
        for ($round = $firstRound; $round <= ($this->rounds ?? $row->rounds); $round++) {
            foreach ($order as $position => $peer) {
                try {
                    $sample = $this->sample($peer, $row, $workers);
                    if ($round > 0) {
                        $samples[$peer][] = $sample;
                    }
                } catch (RuntimeException $e) {
                    $this->failures[$row->id][$peer] = $e->getMessage();
                    unset($order[$position], $samples[$peer], $this->shared[$peer]);
                }
            }
            // No peer always goes first.
            $order = [...array_slice($order, 1), ...array_slice($order, 0, 1)];
        }
        return array_map(fn (array $samples): array => self::summarise($samples, $row->count), $samples);
    }

    /** @param array<string, Worker> $workers those that live for this row */
    private function sample(string $peer, Row $row, array &$workers): Sample
    {
        $worker = match ($row->lifetime) {
            Lifetime::Shared => $this->shared[$peer] ??= $this->peers->start($peer, $row),
            Lifetime::Row, Lifetime::Fpm => $workers[$peer] ??= $this->peers->start($peer, $row),
            Lifetime::Sample, Lifetime::NewSource => $this->peers->start($peer, $row),
        };
        $sample = $worker->sample($row);
        $device = $this->peers->expectedDevice($peer);
        if ($sample->device !== $device) {
            throw new RuntimeException(
                'it ran on ' . ($sample->device ?? 'no named device') . ', not on ' . ($device ?? 'the host'),
            );
        }
        if ($sample->result !== $row->expected) {
            throw new RuntimeException("its result is $sample->result, not $row->expected");
        }
        return $sample;
    }

    private function isPresent(string $peer, Row $row): bool
    {
        $reason = in_array($peer, $this->chosenPeers, true) ? $this->peers->absence($peer, $row) : 'not in --peers';
        if ($reason !== null) {
            $this->absent[Peers::NAMES[$peer] . ($peer === 'ours' || $peer === 'off' ? " ($row->id)" : '')] = $reason;
        }
        return $reason === null;
    }

    /**
     * @param non-empty-list<Sample> $samples
     * @return Cell
     */
    private static function summarise(array $samples, int $count): array
    {
        $times = array_map(fn (Sample $sample): float => $sample->seconds / $count, $samples);
        sort($times);
        $last = count($times) - 1;
        return [
            'seconds' => ($times[intdiv($last, 2)] + $times[intdiv($last + 1, 2)]) / 2,
            'min' => $times[0],
            'max' => $times[$last],
            'bytes' => $samples[$last]->bytes,
        ];
    }
}
