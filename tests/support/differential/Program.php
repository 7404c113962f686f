<?php

namespace Rindow\OpenCL\Tests\Differential;

/** Lines of marked-up PHP, one statement to a line. `__ID__` in a global name keeps each load of it apart. */
final class Program
{
    public const PARTS = ['body', 'functions', 'methods', 'closures'];

    public array $body = [];
    public array $functions = [];
    public array $methods = [];
    public array $closures = [];
    /** How many elements each item has, in each of the buffers for results. */
    public array $columns = ['out' => 0, 'reals' => 0, 'rough' => 0];
    /** The one atomic operation that it uses on $bins: two would not commute. */
    public ?string $onBins = null;
    /** Set in a probe: where its launches put the value that it measures. */
    public ?Sink $sink = null;

    public function text(): string
    {
        return implode("\n", [...$this->functions, ...$this->methods, ...$this->closures, ...$this->body]);
    }
}
