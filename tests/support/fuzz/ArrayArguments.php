<?php

namespace Rindow\OpenCL\Tests\Fuzz;

use Rindow\OpenCL\{Buffer, CommandQueue, DeviceArray, DType, HostBuffer};

/** Likely arguments for the methods of DeviceArray, whose parameters mean other things than their namesakes. */
final class ArrayArguments
{
    private const SLICES = [':', '1:', '::-1', ':0', '0, 1', '..., None', ':, ::2', '-9:9:4', '9', '::0', 'first'];

    public function __construct(private readonly Stock $stock, private readonly string $directory)
    {
    }

    /** Null where the type says enough. */
    public function value(\ReflectionParameter $parameter): mixed
    {
        $method = $parameter->getDeclaringFunction()->name;
        $array = fn () => $this->stock->get(DeviceArray::class);
        return match ($parameter->name) {
            'shape' => pick([6, 0, -1, [2, 3], [3, -1], [0, 3], [1, 2, 1, 3]]),
            'dtype' => pick([DType::int64, DType::float32, mt_rand(0, 17)]),
            'axis', 'source', 'destination' => pick([mt_rand(-2, 2), mt_rand(-2, 2), [], [0, -1]]),
            'axis1', 'axis2', 'diagonal', 'n', 'rows', 'columns' => mt_rand(-2, 3),
            'shift', 'counts', 'widths', 'lengths' => pick([mt_rand(-1, 3), [1, 2], [[0, 1], [2, 0]], PHP_INT_MAX]),
            'mode' => pick(['constant', 'edge', 'reflect', 'symmetric', 'wrap', 'same', 'valid']),
            'keys' => pick([$array(), [$array(), $array()]]),
            'axes' => pick([[0], [1, 0], [-1, 0, 1]]),
            'values' => $method === 'fromArray' ? $this->iterable() : $this->operand(),
            'arrays' => [$array(), pick([$array(), $this->list()])],
            'offset' => str_starts_with($method, 'offset') ? $this->index() : mt_rand(-2, 2),
            'indexes' => pick([$array(), [0, -1], [[0], [1]], []]),
            'value' => $method === 'offsetSet' ? $this->operand() : null,
            'other', 'others', 'mask', 'then', 'else' => $this->operand(),
            'keep' => pick([$this->callback(), $array()->gt(1)]),
            'callback' => $this->callback(),
            'create' => fn (CommandQueue $queue) => chance(0.7) ? $array()->to($queue) : $this->stock->any(),
            'bytes' => randomBytes(pick([0, 6, 24, 48])),
            'class' => pick([Buffer::class, HostBuffer::class]),
            'file' => $this->file(str_ends_with($method, 'All') ? pick(['npz', 'safetensors']) : 'npy'),
            'format' => pick(['npz', 'safetensors', 'npy']),
            'names' => pick([[], [0], ['1', 'absent']]),
            'k' => mt_rand(0, 3),
            'q' => pick([0, 0.3, 1, [0.1, 0.9], [], 1.5]),
            'range' => pick([[0, 4], [-0.5, 0.5], [1, 1], [2, 1], [0, INF]]),
            'reduction' => pick(['sum', 'mean', 'min', 'max', 'count', 'var', 'std', 'median', 0.9, 'mode']),
            default => null,
        };
    }

    public function operand(): mixed
    {
        return chance(0.5) ? $this->stock->get(DeviceArray::class) : pick([0, 1, -3, 0.5, true, $this->list()]);
    }

    public function index(): mixed
    {
        return pick([mt_rand(-2, 2), pick(self::SLICES), pick(self::SLICES), [true, false], $this->operand()]);
    }

    private function list(): array
    {
        return pick([[], [1], [1, 0, 2], [[1], [0]], [[1, 2, 3], [4, 5, 6]], [0.5, NAN, -INF]]);
    }

    private function iterable(): iterable
    {
        return pick([
            $this->list(),
            (fn () => yield from $this->list())(),
            [['id' => '1', 'price' => 2.5], ['price' => pick([3, '', null]), 'id' => 2]],
            $this->stock->get(pick([HostBuffer::class, DeviceArray::class])),
        ]);
    }

    private function callback(): \Closure
    {
        $table = $this->stock->get(DeviceArray::class);
        return pick([
            static fn ($x) => $x > 1,
            static fn ($x, $y = 1) => $x + $y,
            static fn (int $x, int $y = 0) => intdiv($y, $x),
            static fn (int $x) => $table[$x],
            Stock::closure(),
        ]);
    }

    /** @return string|resource */
    private function file(string $format)
    {
        $path = "$this->directory/array.$format";
        $stream = fopen('php://memory', 'w+');
        fwrite($stream, substr(is_file($path) ? file_get_contents($path) : '', 0, pick([null, mt_rand(0, 140)])));
        chance(0.1) ? fclose($stream) : rewind($stream);
        return pick([$path, $path, $stream, $stream, $this->directory, "$this->directory/absent/array.npy"]);
    }
}
