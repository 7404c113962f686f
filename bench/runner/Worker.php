<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** A running peer. It stops when the object is dropped. */
interface Worker
{
    public function sample(Row $row): Sample;
}
