<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * One kernel of a built program, and the arguments bound to it. It keeps those arguments alive until they are
 * replaced or cleared.
 *
 * @strict-properties
 * @not-serializable
 */
class Kernel
{
    public function __construct(Program $program, string $name) {}

    /**
     * Binds one argument: a number with its $dtype; null with a byte count in $dtype (local memory) or without
     * (a null pointer); or a Buffer, Image, Pipe, SvmBuffer, Sampler, device CommandQueue, LocalMemory or Value.
     * A float for an integer dtype must be whole, and fit. An int that is too large wraps around as in C, which
     * setArgs() and run() refuse.
     *
     * @tentative-return-type
     */
    public function setArg(int $arg_index, mixed $arg_value, ?int $dtype = null): void {}

    /**
     * Binds arguments by position or by the kernel's own parameter names, converted to the declared types.
     * A vector is a list, or an array with the keys x, y, z and w. A typedef or enum takes what its real type takes.
     * A pointer to a typedef takes a buffer of any dtype.
     * A negative int for a ulong stands for its bits, as a HostBuffer returns them. If one argument is refused, none
     * is bound.
     */
    public function setArgs(mixed ...$args): void {}

    /**
     * Lets go of all arguments, and of the buffers of setSvmBuffers(). Launches that are queued are not affected.
     *
     * @tentative-return-type
     */
    public function clearArgs(): void {}

    /**
     * Queues a launch with the bound arguments, over one to three dimensions.
     *
     * @phpstan-param array<int> $global_work_size
     * @phpstan-param array<int>|null $local_work_size
     * @phpstan-param array<int>|null $global_work_offset
     * @tentative-return-type
     */
    public function enqueueNDRange(
        CommandQueue $command_queue,
        array $global_work_size,
        ?array $local_work_size = null,
        ?array $global_work_offset = null,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Binds $args as setArgs() does, and queues a launch. Arguments that $args leaves out keep their values.
     * With a 0 in $global nothing runs, but the arguments are checked and the event is appended.
     *
     * @phpstan-param int|array<int> $global
     * @phpstan-param array<int|string, mixed>|null $args
     * @phpstan-param int|array<int>|null $local
     * @phpstan-param int|array<int>|null $offset
     */
    public function run(
        CommandQueue $queue,
        int|array $global,
        ?array $args = null,
        int|array|null $local = null,
        int|array|null $offset = null,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Answers a CL_KERNEL_* query.
     *
     * @tentative-return-type
     */
    public function getInfo(int $param_name): mixed {}

    /**
     * Answers a work-group query for the first of $devices, which defaults to the program's devices.
     *
     * @tentative-return-type
     */
    public function getWorkGroupInfo(int $param_name, ?DeviceList $devices = null): mixed {}

    /** Answers a CL_KERNEL_ARG_* query about one parameter. */
    public function getArgInfo(int $arg_index, int $param_name): int|string {}

    /**
     * Answers a sub-group query. $input is the work-group size or the sub-group count, where the query takes one.
     *
     * @phpstan-param int|array<int>|null $input
     * @phpstan-return int|list<int>
     */
    public function getSubGroupInfo(
        int $param_name,
        int|array|null $input = null,
        ?DeviceList $devices = null
    ): int|array {}

    /**
     * Names the SvmBuffers that the kernel reaches through stored pointers rather than through its arguments.
     *
     * @phpstan-param array<SvmBuffer> $buffers
     */
    public function setSvmBuffers(array $buffers): void {}
}
