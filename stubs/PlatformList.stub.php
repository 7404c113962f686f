<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * The OpenCL platforms (drivers) of this machine.
 *
 * @strict-properties
 * @not-serializable
 */
class PlatformList implements \Countable
{
    /** Lists every platform. With no loader or no driver, it throws an OpenCLException that says what to install. */
    public function __construct() {}

    /** @tentative-return-type */
    public function count(): int {}

    /**
     * A list that holds only the platform at $index.
     *
     * @tentative-return-type
     */
    public function getOne(int $index): PlatformList {}

    /**
     * Answers a CL_PLATFORM_* query.
     *
     * @tentative-return-type
     */
    public function getInfo(int $index, int $param_name): mixed {}

    /** Tells the driver that it may free its compiler's memory. A later build loads it again. */
    public function unloadCompiler(?int $index = 0): void {}
}
