<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Who a workload is sized for. */
enum Scale: string
{
    case Gpu = 'gpu';
    case Cpu = 'cpu';
    case Php = 'php';
    case Quick = 'quick';
}
