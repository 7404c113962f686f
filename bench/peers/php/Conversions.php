<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{Buffer, HostBuffer};

/** A PHP list of floats to float32 memory and back. The other bindings' buffers take one element at a time. */
final class Conversions implements Workloads
{
    /** @var list<float> */
    private array $values = [];

    /** With no session the peer is PHP's own pack() and unpack(). */
    public function __construct(private readonly ?Session $session, int $size)
    {
        for ($i = 0; $i < $size; $i++) {
            $this->values[] = $i % 1024 / 4.0;
        }
    }

    public function run(string $workload, int $count): array
    {
        [$in, $out] = $this->conversions(str_starts_with($workload, 'device'));
        $watch = new Stopwatch();
        $memory = $in($this->values);
        $inSeconds = $watch->seconds();
        $watch = new Stopwatch();
        $back = $out($memory);
        $seconds = str_ends_with($workload, 'in') ? $inSeconds : $watch->seconds();
        return [$seconds, (float) (array_values($back) !== $this->values)];
    }

    public function context(): ?object
    {
        return $this->session?->context;
    }

    /** @return array{callable, callable} */
    private function conversions(bool $toDevice): array
    {
        $session = $this->session;
        return match (true) {
            $session === null => [
                fn (array $values): string => pack('f*', ...$values),
                fn (string $bytes): array => unpack('f*', $bytes) ?: [],
            ],
            $toDevice => [
                fn (array $values): Buffer => Buffer::fromArray($session->context, $values, Session::FLOAT32),
                fn (Buffer $buffer): array => $buffer->toArray($session->queue),
            ],
            $session->binding === Binding::Ours => [
                fn (array $values): HostBuffer => HostBuffer::fromArray($values, Session::FLOAT32),
                fn (HostBuffer $buffer): array => $buffer->toArray(),
            ],
            default => [fn (array $values): object => self::store($session->binding, $values), self::fetch(...)],
        };
    }

    /** @param array<float> $values */
    private static function store(Binding $binding, array $values): object
    {
        $buffer = $binding->hostBuffer(count($values), Session::FLOAT32);
        foreach ($values as $i => $value) {
            $buffer[$i] = $value;
        }
        return $buffer;
    }

    /**
     * @param HostBuffer $buffer
     * @return list<mixed>
     */
    private static function fetch(object $buffer): array
    {
        $values = [];
        for ($i = 0, $size = count($buffer); $i < $size; $i++) {
            $values[] = $buffer[$i];
        }
        return $values;
    }
}
