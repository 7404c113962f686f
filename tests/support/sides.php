<?php

// Chooses whether arrays are computed on the host or on the device.

// Values of rindow_opencl.host_limit. With the last, a program of small arrays goes back and forth.
const HOST_LIMITS = ['device' => '0', 'host' => '1G', 'both' => '64'];

/** What $work returns while the setting is $limit. It must read its results itself, since arrays are lazy. */
function withHostLimit(string $limit, callable $work): mixed
{
    $before = ini_set('rindow_opencl.host_limit', $limit);
    if ($before === false) {
        throw new InvalidArgumentException("rindow_opencl.host_limit cannot be $limit");
    }
    try {
        return $work();
    } finally {
        ini_set('rindow_opencl.host_limit', $before);
    }
}
