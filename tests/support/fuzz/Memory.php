<?php

namespace Rindow\OpenCL\Tests\Fuzz;

use Rindow\OpenCL\{Buffer, DeviceArray, SvmBuffer};

/** A buffer or sub-buffer beside its model, and the DeviceArray whose memory it is. */
final class Memory
{
    public function __construct(
        public readonly Buffer|SvmBuffer $device,
        public readonly Allocation $allocation,
        public readonly int $size,
        public readonly int $start = 0,
        public readonly ?DeviceArray $array = null,
    ) {
    }

    public function get(int $offset, int $size): string
    {
        return substr($this->allocation->bytes, $this->start + $offset, $size);
    }

    public function set(int $offset, string $bytes): void
    {
        $all = &$this->allocation->bytes;
        $all = substr_replace($all, $bytes, $this->start + $offset, strlen($bytes));
    }

    /** A random offset and size, both multiples of $unit. */
    public function range(int $unit = 1, int $limit = PHP_INT_MAX): array
    {
        $units = intdiv($this->size, $unit);
        $most = min($units, intdiv($limit, $unit));
        $count = chance(0.2) ? $most : mt_rand(1, $most);
        return [mt_rand(0, $units - $count) * $unit, $count * $unit];
    }
}
