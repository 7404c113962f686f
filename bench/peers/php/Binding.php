<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\HostBuffer;

/** The PHP bindings of OpenCL. They share the classic API, so the types here are this extension's. */
enum Binding: string
{
    case Ours = 'ours';
    case Old = 'old';
    case Ffi = 'ffi';

    /** @return ExtensionFactory */
    public function factory(): object
    {
        /** @var class-string<ExtensionFactory> $class */
        $class = $this === self::Ffi ? 'Rindow\OpenCL\FFI\OpenCLFactory' : ExtensionFactory::class;
        return new $class();
    }

    /** @return HostBuffer */
    public function hostBuffer(int $size, int $dtype): object
    {
        /** @var class-string<HostBuffer> $class */
        $class = match ($this) {
            self::Ours => HostBuffer::class,
            self::Old => 'Rindow\OpenBLAS\Buffer',
            self::Ffi => 'Rindow\Math\Buffer\FFI\Buffer',
        };
        return new $class($size, $dtype);
    }
}
