<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{Buffer, CommandQueue};
use RuntimeException;

/**
 * Reads a process's memory, and counts the programs in its trace.
 *
 * @phpstan-type Reading array{resident: int, heap: int, pool: int}
 */
final class Gauge
{
    /** What a trace has once for each program that is built. */
    public const BUILD_RECORD = '"cat":"build","name":"build"';
    /** A buffer of this size marks each reading in the trace. */
    private const MARK_BYTES = 12347;

    /**
     * The bytes in use. Resident memory is the peak since the last reading.
     *
     * @return Reading
     */
    public static function read(): array
    {
        $queue = CommandQueue::shared();
        $queue->finish();
        $context = $queue->getContext();
        Buffer::fromString($context, str_repeat(' ', self::MARK_BYTES));
        if (!preg_match('/^VmHWM:\s+(\d+) kB/m', (string) file_get_contents('/proc/self/status'), $peak)) {
            throw new RuntimeException('this system does not tell the peak of resident memory');
        }
        file_put_contents('/proc/self/clear_refs', '5') ?: throw new RuntimeException('the peak cannot be reset');
        $pool = $context->getPoolStats()['bytes'];
        return ['resident' => 1024 * (int) $peak[1], 'heap' => memory_get_usage(), 'pool' => $pool];
    }

    /**
     * The first reading, without the peak that the compiler left.
     *
     * @return Reading
     */
    public static function start(): array
    {
        self::read();
        return self::read();
    }

    /** @return array{int, int} the programs built before start(), and between it and the next reading */
    public static function builds(string $trace): array
    {
        $file = fopen($trace, 'r') ?: throw new RuntimeException('no trace was written');
        $builds = [0, 0, 0, 0];
        $marks = 0;
        while (($record = fgets($file)) !== false) {
            $builds[$marks] += (int) str_contains($record, self::BUILD_RECORD);
            $marks += (int) str_contains($record, '"detail":"' . self::MARK_BYTES . ' bytes"');
        }
        return $marks === 3 ? [$builds[0], $builds[2]] : throw new RuntimeException("the trace has $marks marks");
    }
}
