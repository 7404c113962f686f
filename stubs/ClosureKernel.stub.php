<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * A kernel written as a PHP closure. Each work-item computes what PHP would, or throws with the file and line.
 * docs/closures.md describes the language.
 *
 * @strict-properties
 * @not-serializable
 */
final class ClosureKernel
{
    /**
     * $precision is DType::float32 or DType::float64; by default precision follows the values.
     * Unless $checked, what would have thrown is undefined, but `throw` still works.
     * The closure is translated at its first use.
     */
    public function __construct(\Closure $kernel, ?int $precision = null, bool $checked = true) {}

    /**
     * Queues a launch, as Kernel::run() does, but keeps no argument. $args goes by position or by the closure's
     * parameter names. An error of a work-item comes from the next blocking call on $queue, or from waiting for the
     * launch's event.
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
     * Runs the closure in PHP itself, on PHP arrays, with no driver. Returns the by-reference arrays, by name.
     *
     * @phpstan-param int|array<int> $global
     * @phpstan-param array<int|string, mixed>|null $args
     * @phpstan-param int|array<int>|null $local
     * @phpstan-param int|array<int>|null $offset
     * @phpstan-return array<string, array<mixed>>
     */
    public function simulate(
        int|array $global,
        ?array $args = null,
        int|array|null $local = null,
        int|array|null $offset = null
    ): array {}

    /**
     * The OpenCL C for those arguments, to read. It may change in any release.
     *
     * @phpstan-param array<int|string, mixed> $args
     */
    public function getSource(array $args): string {}
}
