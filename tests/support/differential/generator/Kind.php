<?php

namespace Rindow\OpenCL\Tests\Differential;

enum Kind
{
    case Bool;
    case Int;
    case Float;
    /** An int on some paths, and a float on others. */
    case Mixed;

    public static function any(): self
    {
        return [self::Int, self::Float, self::Mixed, self::Bool][weighted([6, 3, 1, 1])];
    }

    public function type(): string
    {
        return $this === self::Mixed ? 'int|float' : strtolower($this->name);
    }
}
