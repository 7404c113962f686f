<?php

namespace Rindow\OpenCL\Tests\Differential;

use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, Context, HostBuffer, LocalMemory, OpenCL};

/** Runs kernels on the device under test, and watches what they do outside their memory. */
final class Device
{
    public readonly Abilities $abilities;
    private readonly Context $context;
    private readonly CommandQueue $queue;
    /** Empty under Oclgrind, which sees more without: it checks an access only against the whole allocation. */
    private readonly string $canary;
    private int $logBytesSeen = 0;
    private \WeakMap $kernels;

    public function __construct(private readonly string $directory)
    {
        $this->context = Context::create();
        $this->queue = new CommandQueue($this->context);
        $info = fn (int $param) => deviceInfo($param, $this->context);
        $platform = platformInfo(OpenCL::CL_PLATFORM_NAME, $this->context);
        $this->abilities = new Abilities(
            hasFeature('double precision', $this->context),
            str_contains($info(OpenCL::CL_DEVICE_EXTENSIONS), 'cl_khr_int64_extended_atomics'),
            $info(OpenCL::CL_DEVICE_ADDRESS_BITS) === 64 && $platform !== 'rusticl',
            // Mesa takes x + 0.0 for x, and 0.0 - x for -x.
            $platform !== 'rusticl',
        );
        $alignment = intdiv($info(OpenCL::CL_DEVICE_MEM_BASE_ADDR_ALIGN), 8);
        $this->canary = $platform === 'Oclgrind' ? '' : str_repeat("\xA5", max(256, $alignment));
        $this->kernels = new \WeakMap();
    }

    public function run(Source $source, Launch $launch): Outcome
    {
        $arguments = $launch->argumentsOf($source);
        $written = $surrounded = $errors = [];
        foreach ($arguments as $name => $memory) {
            if ($memory instanceof Memory && $memory->localShape) {
                $arguments[$name] = LocalMemory::of($memory->localShape, dtypeCode($memory->dtype));
            } elseif ($memory instanceof Memory && in_array($name, Setting::READ_ONLY, true)) {
                $arguments[$name] = Buffer::fromArray($this->context, $memory->values, dtypeCode($memory->dtype));
            } elseif ($memory instanceof Memory) {
                [$written[$name], $surrounded[$name]] = $this->betweenCanaries($memory);
            }
        }
        $kernel = $this->kernel($source, $launch);
        try {
            $kernel->run($this->queue, $launch->global, $written + $arguments, $launch->local, $launch->offset);
            $this->queue->finish();
        } catch (\Throwable $error) {
            $errors = Outcome::errorsOf($error, $this->path($source));
        }
        $buffers = $errors ? [] : array_map(fn (Buffer $buffer) => $buffer->toArray($this->queue), $written);
        return new Outcome($buffers, $errors, $this->harmedCanary(array_filter($surrounded)) ?? $this->newReports());
    }

    private function path(Source $source): string
    {
        return "$this->directory/{$source->hostClass()}.php";
    }

    private function kernel(Source $source, Launch $launch): ClosureKernel
    {
        $host = $source->loaded($this->path($source));
        $host->gain = $launch->gain;
        $this->kernels[$source] ??= [];
        return $this->kernels[$source][$launch->captured] ??= new ClosureKernel(
            $host->kernel($launch->captured),
            $source->precision() === null ? null : dtypeCode($source->precision()),
            $source->setting->checked,
        );
    }

    /** @return array{Buffer, ?Buffer} the argument, and the buffer that it lies in */
    private function betweenCanaries(Memory $memory): array
    {
        $dtype = dtypeCode($memory->dtype);
        $bytes = HostBuffer::fromArray($memory->values, $dtype)->dump();
        if ($bytes === '' || $this->canary === '') {
            return [Buffer::fromString($this->context, $bytes, $dtype), null];
        }
        $whole = Buffer::fromString($this->context, $this->canary . $bytes . $this->canary, $dtype);
        return [$whole->subBuffer(strlen($this->canary), strlen($bytes)), $whole];
    }

    private function harmedCanary(array $buffers): ?string
    {
        foreach ($buffers as $name => $whole) {
            $bytes = $whole->readString($this->queue);
            if (!str_starts_with($bytes, $this->canary) || !str_ends_with($bytes, $this->canary)) {
                return "the kernel wrote outside \$$name";
            }
        }
        return null;
    }

    private function newReports(): ?string
    {
        $log = (string) getenv('OCLGRIND_LOG');
        $reports = is_file($log) ? file_get_contents($log, offset: $this->logBytesSeen) : '';
        $this->logBytesSeen += strlen($reports);
        return $reports === '' ? null : 'Oclgrind: ' . substr(trim($reports), 0, 800);
    }
}
