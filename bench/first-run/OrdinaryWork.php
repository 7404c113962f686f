<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** The targets that are about rows/ordinary.txt. */
final class OrdinaryWork
{
    private const SMALL = ['small net, one input', 'mean of 100 numbers'];
    private const GPU_FIRST_CALL = 0.15;

    /** @var array<string, array<string, RowTime>> of the latest firstCalls(), by build and row */
    private array $firstCalls = [];
    /** @var array<string, TextRow> */
    private readonly array $rows;

    public function __construct(private readonly string $python, private readonly bool $onGpu, bool $quick)
    {
        $rows = TextRow::read('ordinary.txt', $onGpu);
        $this->rows = $quick ? array_intersect_key($rows, array_flip(self::SMALL)) : $rows;
    }

    /**
     * @param string $against another build of the extension, or ''
     * @return list<Target>
     */
    public function firstCalls(string $against): array
    {
        $job = new RowJob($this->rows, 0.0);
        $reference = $job->onNumPy($this->python);
        $builds = ['This build' => Peers::php('ours')];
        $builds += $against === '' ? [] : ['The other' => Peers::php('plain', ['extension' => $against])];
        $seconds = [];
        foreach ($builds as $build => $php) {
            $job->check($times = $job->onDeviceArray($php, Caches::empty()), $reference);
            $this->firstCalls[$build] = $times;
            $seconds[] = array_map(fn (RowTime $time): float => $time->first, $times);
        }
        $total = array_sum($seconds[0]);
        [$text, $share] = [Timing::format($total), null];
        if (isset($seconds[1])) {
            $share = $total / array_sum($seconds[1]);
            $text .= sprintf(", %.2f of the other build's %s", $share, Timing::format(array_sum($seconds[1])));
        }
        $work = sprintf('The first calls of %d rows of ordinary work, added up', count($this->rows));
        arsort($seconds[0]);
        $slowest = (float) reset($seconds[0]);
        $goal = $this->onGpu ? [Timing::format(self::GPU_FIRST_CALL), $slowest < self::GPU_FIRST_CALL] : [];
        return [
            new Target($work, $text, "0.2 of commit 389cd78's", $share === null ? null : $share <= 0.2),
            new Target('The slowest of them', Timing::format($slowest) . ': ' . key($seconds[0]), ...$goal),
        ];
    }

    /** @return list<Target> */
    public function smallRows(float $repeatFor): array
    {
        $job = new RowJob(array_intersect_key($this->rows, array_flip(self::SMALL)), $repeatFor);
        $reference = $job->onNumPy($this->python);
        $job->check($times = $job->onDeviceArray(Peers::php('ours')), $reference);
        $targets = [];
        foreach ($times as $name => $time) {
            [$ours, $theirs] = [$time->warm, $reference[$name]->warm];
            $both = Timing::format($ours) . ' against ' . Timing::format($theirs);
            $text = sprintf("%.2f of NumPy's speed (%s)", $theirs / $ours, $both);
            $targets[] = new Target(ucfirst($name), $text, '1', $ours <= $theirs);
        }
        return $targets;
    }

    public function printEachFirstCall(): void
    {
        if ($this->firstCalls === []) {
            return;
        }
        printHeader('First call', ...array_keys($this->firstCalls));
        foreach (array_keys($this->rows) as $name) {
            $cell = fn (RowTime $time): string => Timing::format($time->first);
            printRow($name, ...array_map($cell, array_column($this->firstCalls, $name)));
        }
    }
}
