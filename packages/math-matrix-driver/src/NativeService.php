<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix;

use InvalidArgumentException;
use Rindow\Math\Matrix\Drivers\AbstractMatlibService;
use Rindow\Math\Matrix\Drivers\MatlibCL\MatlibCLFactory;
use Rindow\OpenCL\{CommandQueue, Context, OpenCL};
use Rindow\OpenCL\MathMatrix\Host\{FfiFactory, PhpFactory};

/** The drivers of rindow-math-matrix, on the rindow_opencl extension. */
class NativeService extends AbstractMatlibService
{
    protected string $name = 'rindow_opencl';

    /** Why the level is below Accelerated and what to install, or null if it is Accelerated. */
    public function whyNotAccelerated(): ?string
    {
        if ($this->serviceLevel() >= self::LV_ACCELERATED) {
            return null;
        }
        foreach ([$this->openclFactory, $this->clblastFactory] as $factory) {
            if ($factory instanceof ProbedFactory && !$factory->isAvailable()) {
                return $factory->problem();
            }
        }
        return 'A factory given to the constructor is not available';
    }

    public function info(): string
    {
        $reason = $this->whyNotAccelerated();
        return parent::info() . ($reason === null ? '' : "Not accelerated : $reason\n");
    }

    /**
     * Takes the library's "device" and "deviceType" options, a "context" or a "queue". With none: Context::create().
     *
     * @param array<string, mixed>|null $options
     */
    public function createQueue(?array $options = null): object
    {
        $reason = $this->whyNotAccelerated();
        if ($reason !== null) {
            throw new InvalidArgumentException("The service is not Accelerated: $reason");
        }
        $context = self::objectOption($options, 'context', Context::class);
        $queue = self::objectOption($options, 'queue', CommandQueue::class);
        if ($queue !== null) {
            [$properties] = $queue->getInfo(OpenCL::CL_QUEUE_PROPERTIES);
            if ($properties & OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) {
                throw new InvalidArgumentException('The option "queue" must be an in-order queue');
            }
            return $queue;
        }
        $type = $options['deviceType'] ?? OpenCL::CL_DEVICE_TYPE_DEFAULT;
        $namesDevice = isset($options['device']) || $type !== OpenCL::CL_DEVICE_TYPE_DEFAULT;
        if ($context === null && ($namesDevice || !$this->openclFactory instanceof OpenCLFactory)) {
            return parent::createQueue($options);
        }
        return new CommandQueue($context ?? Context::create());
    }

    protected function injectDefaultFactories(): void
    {
        // The FFI routines work on FFI buffers alone, so a caller's own buffers rule them out.
        $host = ($this->bufferFactory === null ? FfiFactory::detect() : null) ?? new PhpFactory();
        $this->bufferFactory ??= $host;
        $this->openblasFactory ??= $host;
        $this->mathFactory ??= $host;
        $this->openclFactory ??= new OpenCLFactory();
        $this->bufferCLFactory ??= $this->openclFactory;
        $this->clblastFactory ??= new CLBlastFactory();
        $this->blasCLFactory ??= $this->clblastFactory;
        $this->mathCLFactory ??= new MatlibCLFactory();
    }

    /**
     * @template T of object
     * @param array<string, mixed>|null $options
     * @param class-string<T> $class
     * @return T|null
     */
    private static function objectOption(?array $options, string $name, string $class): ?object
    {
        $value = $options[$name] ?? null;
        if ($value !== null && !$value instanceof $class) {
            $type = get_debug_type($value);
            throw new InvalidArgumentException("The option \"$name\" must be a $class, $type given");
        }
        return $value;
    }
}
