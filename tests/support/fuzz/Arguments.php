<?php

namespace Rindow\OpenCL\Tests\Fuzz;

use Rindow\OpenCL\{Buffer, ClosureKernel, DType, HostBuffer, LocalMemory, MappedBuffer, OpenCL, Program};
use Rindow\OpenCL\{DeviceArray, SvmBuffer, Value};

/** Makes up arguments from a parameter's type and name: mostly likely ones, and sometimes absurd ones. */
final class Arguments
{
    /** None lies between 1 MiB and 256 TiB, where an allocation would succeed and only take long. */
    private const ABSURD_INTS = [
        -1, 0, 3, 65537, -(1 << 31), 1 << 48, 1 << 62, PHP_INT_MAX - 7, PHP_INT_MAX, PHP_INT_MIN,
    ];
    private const QUERY_PREFIXES = [
        'PlatformList' => 'PLATFORM', 'DeviceList' => 'DEVICE', 'CommandQueue' => 'QUEUE', 'Buffer' => 'MEM',
        'EventList' => 'EVENT|PROFILING', 'Image' => 'IMAGE|MEM', 'Pipe' => 'PIPE|MEM',
    ];

    public readonly ArrayArguments $ofArrays;
    private readonly array $constants;
    private readonly string $directory;
    private array $binaries = ['no binary'];
    private array $constantsByPattern = [];
    private \ReflectionMethod $method;
    private float $absurdity;

    public function __construct(private readonly Stock $stock)
    {
        $this->constants = (new \ReflectionClass(OpenCL::class))->getConstants();
        $this->directory = scratchDirectory();
        $this->ofArrays = new ArrayArguments($stock, $this->directory);
        file_put_contents("$this->directory/kernels.cl", Stock::SOURCE);
    }

    public function for(\ReflectionMethod $method): array
    {
        $this->method = $method;
        $this->absurdity = pick([0, 0, 0.1, 0.4]);
        $arguments = [];
        foreach ($method->getParameters() as $parameter) {
            if ($parameter->isVariadic()) {
                $others = $method->class === DeviceArray::class
                    ? array_fill(0, mt_rand(0, 1), $this->value($parameter))
                    : $this->kernelArguments();
                return [...$arguments, ...$others];
            }
            $takesDefault = $parameter->isDefaultValueAvailable() && chance(0.55);
            $arguments[] = $takesDefault ? $parameter->getDefaultValue() : $this->value($parameter);
        }
        return $arguments;
    }

    public function rememberBinaries(array $binaries): void
    {
        $this->binaries = $binaries ?: $this->binaries;
    }

    public function anything(): mixed
    {
        return match (mt_rand(0, 4)) {
            0 => pick(self::ABSURD_INTS),
            1 => pick([null, true, 1, 1.5, NAN, -INF, 1e300, '', 'text', [], [1, 2], [[1], 2], new \stdClass()]),
            2 => mt_rand(0, 9),
            default => $this->stock->any(),
        };
    }

    private function absurd(): bool
    {
        return chance($this->absurdity);
    }

    private function value(\ReflectionParameter $parameter): mixed
    {
        $name = $parameter->getName();
        $type = $parameter->getType();
        $type = $type instanceof \ReflectionUnionType ? pick($type->getTypes()) : $type;
        if ($this->absurd() && chance(0.1)) {
            return pick([null, $this->stock->any(), [], 1]);
        }
        $likely = $this->method->class === DeviceArray::class && !$this->absurd();
        return ($likely ? $this->ofArrays->value($parameter) : null) ?? match ($type?->getName()) {
            'int' => $this->int($name),
            'float' => $this->absurd() ? pick([NAN, INF, -1e300]) : mt_rand(-4, 4) / 2,
            'bool' => chance(0.5),
            'string' => $this->string($name),
            'array', 'iterable' => $this->array($name),
            'object' => $this->stock->get(chance(0.85) ? HostBuffer::class : MappedBuffer::class),
            'callable' => fn ($context) => chance(0.7) ? new Buffer($context, 64) : $this->anything(),
            'Closure' => Stock::closure(),
            'mixed' => $this->absurd() ? $this->anything() : pick([mt_rand(0, 9), ...$this->kernelArguments()]),
            null => $name === 'stream' ? $this->stream() : $this->anything(),
            default => $this->stock->get($type->getName()),
        };
    }

    private function constant(string $pattern): int
    {
        $this->constantsByPattern[$pattern] ??= array_filter(
            $this->constants,
            fn ($name) => preg_match("/^CL_($pattern)/", $name),
            ARRAY_FILTER_USE_KEY,
        );
        return pick($this->constantsByPattern[$pattern] ?: $this->constants);
    }

    private function int(string $name): int
    {
        $class = $this->method->getDeclaringClass()->getShortName();
        if (str_starts_with($name, 'global') && !str_contains($name, 'offset')) {
            // A vast range is valid, and would run for years.
            return $this->absurd() ? pick([0, -1, PHP_INT_MIN]) : pick([1, 2, 4]);
        }
        if ($this->absurd()) {
            $allocates = $this->method->isStatic() || $this->method->isConstructor() || $class === 'DeviceArray';
            $past32Bits = $allocates ? [] : [1 << 31, 1 << 32];
            return pick([...self::ABSURD_INTS, $this->constant('') & 0xffff, ...$past32Bits]);
        }
        return match (true) {
            $name === 'param_name' => $this->constant(self::QUERY_PREFIXES[$class] ?? strtoupper($class)),
            $name === 'dtype' => pick([DType::uint8, DType::int32, DType::float32, mt_rand(0, 17)]),
            $name === 'flags' => pick([0, 1, 2, 4, 1 << mt_rand(0, 12), mt_rand(0, 1023)]),
            $name === 'properties' => pick([0, 1, 2, 3, 5, 13]),
            $name === 'execution_status' => pick([0, 0, -1, -5]),
            $name === 'mode' => mt_rand(0, 3),
            $name === 'arg_index' => mt_rand(0, 3),
            $name === 'type' => $this->constant('MEM_OBJECT_(IMAGE|BUFFER)'),
            $name === 'channel_order' => $this->constant('(R|A|RG|RGB|RGBA|BGRA|DEPTH|INTENSITY)$'),
            $name === 'channel_type' => $this->constant('[US]NORM_|(UN)?SIGNED_INT|(HALF_)?FLOAT$'),
            $name === 'addressing_mode' => $this->constant('ADDRESS_'),
            $name === 'filter_mode' => $this->constant('FILTER_'),
            $name === 'devices', $name === 'device_type' => $this->constant('DEVICE_TYPE_'),
            $name === 'order' => pick([101, 102]),
            str_starts_with($name, 'trans') => pick([111, 112, 113]),
            $name === 'uplo' => pick([121, 122]),
            $name === 'diag' => pick([131, 132]),
            $name === 'side' => pick([141, 142]),
            $name === 'device', str_contains($name, 'index') => pick([0, 0, 0, 1]),
            str_contains($name, 'pitch') => pick([0, 16, 32, 256]),
            str_contains($name, 'offset'), str_contains($name, 'origin') => pick([0, 0, 0, 1, 4, 128]),
            str_contains($name, 'size') || $name === 'length' => pick([0, 4, 16, 64, 256, 1024]),
            default => pick([1, 1, 2, 4]),
        };
    }

    private function string(string $name): string
    {
        if ($name === 'path') {
            return $this->directory . pick(['/kernels.cl', '/kernels.cl', '/absent.cl', '', "/kernels.cl\0"]);
        }
        if ($this->absurd()) {
            return pick(['', "a\0b", "\xff\xfe", '%s%n', str_repeat('x', 5000)]);
        }
        return match ($name) {
            'sources' => pick([Stock::SOURCE, Stock::SOURCE, 'kernel void broken(']),
            'binaries' => substr(pick($this->binaries), 0, pick([null, null, -1, mt_rand(0, 200)])),
            'options' => pick(['', '-DX=1', '-cl-no-such-option']),
            'name' => pick(['touch', 'touch', 'look']),
            'device' => pick([deviceName(), 'no such device', '99:0']),
            'id', 'key' => pick(['a', 'b']),
            default => randomBytes(pick([4, 16, 64, 256, 1024])),
        };
    }

    private function array(string $name): array
    {
        $list = fn (int $count, callable $make) => array_map($make, range(1, $count));
        if ($this->absurd() && chance(0.4)) {
            $one = 1;
            return pick([[], [1, 1, 1, 1], ['x' => 1], [&$one], [[1], 2], [null], [1.5], [$this->stock->any()]]);
        }
        return match ($name) {
            'args' => $this->method->class === ClosureKernel::class && chance(0.8)
                ? array_slice($this->kernelArguments(), 0, 2)
                : $this->kernelArguments(),
            'sources' => chance(0.5) ? [$this->string($name)] : [$this->stock->get(Program::class)],
            'binaries' => [$this->string($name)],
            'headers' => ['header.h' => $this->stock->get(Program::class)],
            'buffers' => [$this->stock->get(SvmBuffer::class)],
            'constants' => [$this->int('index') => $this->stock->get(Value::class)],
            'properties' => [$this->constant('DEVICE_PARTITION_(EQUALLY|BY_)'), $this->int('units')],
            'data' => array_map(
                fn ($field) => $this->absurd() ? $this->anything() : $field,
                (new HostBuffer(4, DType::int32))->__serialize(),
            ),
            'values', 'value', 'color' => $list(pick([2, 4, 4, 16]), fn () => $this->int('element')),
            default => $list(pick([1, 1, 2, 2, 3]), fn () => $this->int($name)),
        };
    }

    private function kernelArguments(): array
    {
        $get = $this->stock->get(...);
        $likely = chance(0.8)
            ? [$get(pick([Buffer::class, Buffer::class, SvmBuffer::class])), 7, $get(LocalMemory::class), [1, 2, 3, 4]]
            : [$get('Rindow\OpenCL\Image'), $get('Rindow\OpenCL\Sampler')];
        return array_map(fn ($argument) => $this->absurd() ? $this->anything() : $argument, $likely);
    }

    /** @return resource */
    private function stream()
    {
        $stream = fopen('php://memory', 'w+');
        fwrite($stream, $this->string('bytes'));
        $this->absurd() ? fclose($stream) : rewind($stream);
        return $stream;
    }
}
