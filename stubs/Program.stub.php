<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Kernels as source, SPIR-V or binaries. The from*() methods create and build in one step.
 *
 * @strict-properties
 * @not-serializable
 */
class Program
{
    /** @var int */
    public const TYPE_SOURCE_CODE = 0;
    /** @var int */
    public const TYPE_BINARY = 1;
    /** @var int */
    public const TYPE_BUILTIN_KERNEL = 2;
    /** @var int */
    public const TYPE_COMPILED_PROGRAM = 3;

    /**
     * By $mode, $sources is source text, one binary for each device, names of built-in kernels, or compiled
     * Programs, which are linked with $options. $devices defaults to all devices of the context.
     *
     * @phpstan-param string|array<string>|array<Program> $sources
     */
    public function __construct(
        Context $context,
        string|array $sources,
        ?int $mode = 0,
        ?DeviceList $devices = null,
        ?string $options = null
    ) {}

    /**
     * Builds source text, given whole or in parts.
     *
     * @phpstan-param string|array<string> $sources
     */
    public static function fromSource(Context $context, string|array $sources, ?string $options = null): static {}

    /**
     * Builds a source file in UTF-8 or UTF-16, with any line ends. The compiler's messages give its name and line.
     * As in C, #include "name" looks beside the including file and then in the -I folders, and #include <name> looks
     * in those folders first. Put a folder with spaces in double quotes. A macro can give a header's name, unless its
     * folder has a space or open_basedir is set, which binds the headers of every build.
     */
    public static function fromFile(Context $context, string $path, ?string $options = null): static {}

    /**
     * Builds what getBinaries() or CL_PROGRAM_BINARIES returned: one binary for each device.
     *
     * @phpstan-param string|array<string> $binaries
     */
    public static function fromBinaries(
        Context $context,
        string|array $binaries,
        ?string $options = null,
        ?DeviceList $devices = null
    ): static {}

    /**
     * Builds a SPIR-V module. $constants maps the ids of specialization constants to their values.
     *
     * @phpstan-param array<int, Value|bool>|null $constants
     */
    public static function fromIL(
        Context $context,
        string $il,
        ?string $options = null,
        ?array $constants = null
    ): static {}

    /**
     * Compiles and links. A failure throws a BuildException, and the program can still be queried and built again.
     *
     * @tentative-return-type
     */
    public function build(?string $options = null, ?DeviceList $devices = null): void {}

    /**
     * Compiles without linking. $headers maps include names to Programs that hold their source.
     *
     * @phpstan-param array<string, Program>|null $headers
     * @tentative-return-type
     */
    public function compile(?array $headers = null, ?string $options = null, ?DeviceList $devices = null): void {}

    /**
     * Answers a CL_PROGRAM_* query.
     *
     * @tentative-return-type
     */
    public function getInfo(int $param_name): mixed {}

    /**
     * Answers a build query for the device at $device_index of $devices, which defaults to the program's devices.
     *
     * @tentative-return-type
     */
    public function getBuildInfo(int $param_name, ?DeviceList $devices = null, ?int $device_index = 0): mixed {}

    /** A new Kernel, with no argument set. */
    public function kernel(string $name): Kernel {}

    /**
     * The kernels of a built program.
     *
     * @phpstan-return list<string>
     */
    public function getKernelNames(): array {}

    /** The object that the program was created with. */
    public function getContext(): Context {}

    /** The devices that the program was created for. */
    public function getDevices(): DeviceList {}

    /** The source text without its headers, or "" if the program was not made from source. */
    public function getSource(): string {}

    /**
     * One binary for each device, in a versioned envelope with a checksum and the kernels' signatures.
     *
     * @phpstan-return list<string>
     */
    public function getBinaries(): array {}
}
