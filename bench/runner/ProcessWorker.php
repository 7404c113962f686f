<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** A peer that takes requests on its standard input. */
final class ProcessWorker implements Worker
{
    /** CLBlast's first build on a small CPU takes minutes. */
    private const PATIENCE_SECONDS = 600;

    /** @var resource */
    private $process;
    /** @var array<resource> */
    private array $pipes;

    /** @param list<string> $command */
    public function __construct(array $command)
    {
        $this->process = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes)
            ?: throw new RuntimeException("$command[0] did not start");
        $this->pipes = $pipes;
    }

    public function sample(Row $row): Sample
    {
        @fwrite($this->pipes[0], "$row->workload $row->size $row->count\n");
        [$ready, $none] = [[$this->pipes[1]], null];
        if (!stream_select($ready, $none, $none, self::PATIENCE_SECONDS)) {
            proc_terminate($this->process, 9);
            throw new RuntimeException('it gave no answer in ' . self::PATIENCE_SECONDS . ' seconds');
        }
        return new Sample(fgets($this->pipes[1]) ?: throw new RuntimeException('its process ended'));
    }

    public function __destruct()
    {
        proc_close($this->process);
    }
}
