<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** The table. A GPU and a CPU lose time in different places, so some counts differ between them. */
final class Rows
{
    private const MIB = 1 << 20;
    private const ALL = ['c', 'ours', 'old', 'ffi', 'python'];
    private const ALL_AND_OFF = [...self::ALL, 'off'];

    public function __construct(private readonly bool $gpu)
    {
    }

    /** @return list<Row> */
    public function all(): array
    {
        return [
            ...$this->launches(),
            ...$this->transfers(),
            ...$this->conversions(),
            ...$this->startUp(),
            ...$this->libraries(),
            ...$this->growth(),
        ];
    }

    /** @return list<Row> */
    private function launches(): array
    {
        $count = $this->gpu ? 4000 : 1000;
        $each = ['expected' => self::launchTotal($count), 'rounds' => 21, 'size' => 4 * self::MIB, 'count' => $count];
        $fewer = ['rounds' => 7] + $each;
        return [
            new Row('setarg', 'setArg of a float', self::ALL, 99999, 9, count: 100000),
            new Row('launch', 'three setArg + launch', self::ALL, ...$each),
            new Row('run', 'the same by Kernel::run', ['c', 'ours', 'python'], ...$each),
            new Row('traced', 'the same launch with the trace on', ['ours'], ...$each, workload: 'launch', ini: [
                'trace' => '{scratch}/trace.json',
            ], lifetime: Lifetime::Row),
            new Row('new-kernel', 'new Kernel + launch', self::ALL, ...$fewer),
            new Row('new-buffer', 'new 4 MiB Buffer + launch + drop', self::ALL_AND_OFF, ...$fewer),
        ];
    }

    /** @return list<Row> */
    private function transfers(): array
    {
        $each = ['expected' => 0, 'rounds' => 7, 'size' => 256 * self::MIB, 'showsBandwidth' => true];
        $pinned = ['peers' => ['c', 'ours', 'python']] + $each;
        return [
            new Row('pinned-write', '256 MiB write, pinned', ...$pinned),
            new Row('pinned-read', '256 MiB read, pinned', ...$pinned),
            new Row('write', '256 MiB write, ordinary', self::ALL_AND_OFF, ...$each),
            new Row('read', '256 MiB read, ordinary', self::ALL_AND_OFF, ...$each),
        ];
    }

    /** @return list<Row> */
    private function conversions(): array
    {
        $each = ['expected' => 0, 'rounds' => 7, 'size' => 1000000];
        $host = ['peers' => ['pack', 'ours', 'old', 'ffi', 'python']] + $each;
        return [
            new Row('array-in', 'a million floats, array in', ...$host),
            new Row('array-out', 'a million floats, array out', ...$host),
            new Row('device-array-in', 'the same by Buffer::fromArray', ['ours'], ...$each),
            new Row('device-array-out', 'the same by Buffer::toArray', ['ours'], ...$each),
        ];
    }

    /** @return list<Row> */
    private function startUp(): array
    {
        $fpm = ['peers' => ['ours'], 'expected' => 1, 'rounds' => 7, 'lifetime' => Lifetime::Fpm];
        $fresh = ['expected' => 1, 'rounds' => $this->gpu ? 3 : 5, 'lifetime' => Lifetime::Sample];
        $cached = ['peers' => ['ours', 'off'], 'workload' => 'build-launch', 'ini' => ['cache' => '1']];
        return [
            new Row('start', 'driver start + context, new process', self::ALL, ...$fresh),
            new Row('fpm-anew', 'php-fpm: context + program, anew', ...$fpm),
            new Row('fpm-persistent', 'php-fpm: context + program, persistent', ...$fpm),
            new Row('build', 'repeated build, new process', self::ALL_AND_OFF, ...$fresh),
            new Row('second-build', 'second build in a context, ten kernels', ['c', 'ours'], ...$fresh + [
                'kernels' => 'ten_kernels.cl',
            ]),
            new Row('build-launch', 'repeated build + launch, cache=1', ...$cached + $fresh),
            new Row('first-build', 'first build + launch, cache=1', ...$cached + [
                'lifetime' => Lifetime::NewSource,
                'rounds' => 3,
            ] + $fresh),
        ];
    }

    /** @return list<Row> */
    private function libraries(): array
    {
        $peers = ['ours', 'ffi', 'off'];
        $matrix = fn (int $size, int $count): Row => new Row(
            "matrix-$size",
            "math-matrix: five operations, {$size}x$size",
            $peers,
            MatrixChain::expected($size),
            7,
            $size,
            $count,
            workload: 'matrix',
        );
        return [
            $matrix(32, $this->gpu ? 300 : 50),
            $matrix(1024, $this->gpu ? 50 : 1),
            new Row('train', 'neuralnetworks: a training step', $peers, 0, 7, count: 20),
        ];
    }

    /** @return list<Row> */
    private function growth(): array
    {
        $rows = [];
        $cases = [
            ['launch', 'launches', 4 * self::MIB, 2000],
            ['new-buffer', 'temporary 4 MiB Buffers', 4 * self::MIB, 2000],
            ['write', 'bytes written', 32 * self::MIB, 1],
            ['device-array-in', 'floats from an array', 1000000, 1],
            ['device-array-out', 'floats to an array', 1000000, 1],
        ];
        foreach ($cases as [$workload, $what, $size, $count]) {
            foreach ([1, 10] as $scale) {
                $repeats = $count > 1;
                $rows[] = new Row(
                    "growth-$workload-$scale",
                    number_format($scale * ($repeats ? $count : $size)) . " $what",
                    ['ours'],
                    $repeats ? self::launchTotal($scale * $count) : 0,
                    3,
                    $repeats ? $size : $scale * $size,
                    $repeats ? $scale * $count : 1,
                    lifetime: Lifetime::Row,
                    tenTimes: $scale === 10 ? "growth-$workload-1" : null,
                    workload: $workload,
                );
            }
        }
        return $rows;
    }

    /** Launch number i adds i modulo 8. */
    private static function launchTotal(int $count): float
    {
        return 3.5 * $count;
    }
}
