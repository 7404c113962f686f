<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * The commands for one device. Every command appends its event to $events, and starts after $wait_events.
 *
 * @strict-properties
 * @not-serializable
 */
class CommandQueue
{
    /**
     * $device is a list whose first device is taken; null and 0 mean the context's first device.
     * $properties is a CL_QUEUE_* mask. $size is the bytes of a CL_QUEUE_ON_DEVICE queue.
     */
    public function __construct(
        Context $context,
        DeviceList|int|null $device = null,
        ?int $properties = 0,
        ?int $size = null
    ) {}

    /**
     * This request's in-order queue on Context::persistent(). Every caller gets the same one, so libraries that use it
     * stay in order without passing a queue around.
     *
     * @tentative-return-type
     */
    public static function shared(): CommandQueue {}

    /**
     * A queue with no device, for DeviceArrays that are computed in this process whatever their size. It starts no
     * driver and needs none. Kernels, Buffers and whatever else takes a device throw an OpenCLException.
     */
    public static function host(): CommandQueue {}

    /**
     * The object that was given to the constructor.
     *
     * @tentative-return-type
     */
    public function getContext(): Context {}

    /** A list that holds this queue's device. */
    public function getDevice(): DeviceList {}

    /**
     * The most elements of work that its arrays do on the host while `rindow_opencl.host_limit` is `auto`. With null
     * the kind of device decides again. A library calls it on a queue of its own, to change nothing for others.
     */
    public function setHostLimit(?int $elements): void {}

    /**
     * Sends the queued commands to the device, without waiting.
     *
     * @tentative-return-type
     */
    public function flush(): void {}

    /**
     * Waits for every queued command. It throws if one of them waits for a user event that is still unset.
     *
     * @tentative-return-type
     */
    public function finish(): void {}

    /**
     * Answers a CL_QUEUE_* query.
     *
     * @tentative-return-type
     */
    public function getInfo(int $param_name): mixed {}

    /** Queues a command that completes after $wait_events or, with none, after all earlier commands. */
    public function marker(?EventList $events = null, ?EventList $wait_events = null): void {}

    /** Like marker(), and holds back all later commands until it completes. */
    public function barrier(?EventList $events = null, ?EventList $wait_events = null): void {}

    /** Makes this CL_QUEUE_ON_DEVICE queue the one that get_default_queue() returns in kernels. */
    public function makeDefault(): void {}
}
