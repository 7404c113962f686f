<?php

namespace Rindow\OpenCL\Tests\Differential;

final class Launch
{
    /**
     * @param array<string, mixed> $arguments by name; it may hold more than the kernel takes
     * @param int $captured what the closure captures
     * @param int $gain the value of $this->gain
     */
    public function __construct(
        public readonly array $global,
        public readonly ?array $local,
        public readonly array $offset,
        public readonly array $arguments,
        public readonly int $captured,
        public readonly int $gain,
    ) {
    }

    public function with(array $arguments): self
    {
        $arguments += $this->arguments;
        return new self($this->global, $this->local, $this->offset, $arguments, $this->captured, $this->gain);
    }

    public function selecting(int $which): self
    {
        return $this->with(['which' => new Memory('int32', [$which])]);
    }

    public function argumentsOf(Source $source): array
    {
        $values = array_map(fn (string $name) => $this->arguments[$name], $source->parameters);
        return array_combine($source->parameters, $values);
    }
}
