<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** How the elements of an Input are spread. */
enum Pattern: string
{
    case Uniform = 'Uniform';
    case Sorted = 'Sorted';
    case Reversed = 'Reversed';
    case Equal = 'All equal';
    case Dominant = '99% one key';
}
