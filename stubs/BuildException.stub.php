<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/** A failed build, compile or link. The message ends with the compiler's log. */
class BuildException extends OpenCLException
{
    // Untyped: for a type, the generated code has a compound literal, which MSVC refuses in C++.
    /** @var string */
    private $buildLog = "";

    /** The compiler's log alone. Where devices' logs differ, each follows its device's name. */
    public function getBuildLog(): string {}
}
