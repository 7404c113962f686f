<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** How long a peer's process lives. */
enum Lifetime
{
    /** Through all such rows. */
    case Shared;
    /** For one row. */
    case Row;
    /** For one sample: caches on disk are warm, the process is new. */
    case Sample;
    /** For one sample, with a source that no cache has seen. */
    case NewSource;
    /** A php-fpm worker, for one row. */
    case Fpm;
}
