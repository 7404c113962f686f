<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\Tests\Fpm;

/** This extension in a php-fpm pool of one worker. */
final class FpmWorker implements Worker
{
    private readonly Fpm $fpm;

    /** @param array<string, string> $settings */
    public function __construct(array $settings)
    {
        $this->fpm = new Fpm($settings);
    }

    public function sample(Row $row): Sample
    {
        $response = $this->fpm->request(__DIR__ . '/../peers/request.php', ['workload' => $row->workload]);
        return new Sample($response['body']);
    }

    public function __destruct()
    {
        $this->fpm->stop();
    }
}
