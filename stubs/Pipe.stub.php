<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * A queue of packets that one kernel writes and another reads (OpenCL 2.0).
 *
 * @strict-properties
 * @not-serializable
 */
final class Pipe
{
    /** Room for $max_packets packets of $packet_size bytes. */
    public function __construct(Context $context, int $packet_size, int $max_packets) {}

    /** Answers a CL_PIPE_* or CL_MEM_* query. */
    public function getInfo(int $param_name): mixed {}
}
