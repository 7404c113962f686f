<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * How a kernel reads an Image.
 *
 * @strict-properties
 * @not-serializable
 */
final class Sampler
{
    /** The modes default to CL_ADDRESS_CLAMP_TO_EDGE and CL_FILTER_NEAREST. */
    public function __construct(
        Context $context,
        ?bool $normalized_coords = false,
        ?int $addressing_mode = null,
        ?int $filter_mode = null
    ) {}

    /** Answers a CL_SAMPLER_* query. */
    public function getInfo(int $param_name): mixed {}
}
