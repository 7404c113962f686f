<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/** A failed OpenCL call. The message gives the call, the error and its likely cause; getCode() is the OpenCL code. */
class OpenCLException extends \RuntimeException
{
    /** The name of getCode(), such as "CL_INVALID_VALUE". */
    public function getErrorName(): string {}
}
