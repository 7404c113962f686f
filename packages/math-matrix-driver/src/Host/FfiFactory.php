<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix\Host;

use Exception;
use FFI;
use Interop\Polite\Math\Matrix\LinearBuffer;
use Rindow\Math\Buffer\FFI\Buffer;
use Rindow\Math\Matrix\Drivers\Driver;
use Rindow\Math\Matrix\Drivers\MatlibPHP\PhpBLASFactory;
use Rindow\Matlib\FFI\MatlibFactory;
use Rindow\OpenBLAS\FFI\OpenBLASFactory;

/** The host side on FFI: OpenBLAS, with LAPACKE and matlib where they work and PHP routines where they don't. */
final class FfiFactory implements Driver
{
    private function __construct(
        private readonly object $blas,
        private readonly object $lapack,
        private readonly object $math
    ) {
    }

    /** Null unless FFI, its buffers and OpenBLAS all work. */
    public static function detect(): ?self
    {
        if (!extension_loaded('ffi') || !class_exists(Buffer::class) || !class_exists(OpenBLASFactory::class)) {
            return null;
        }
        $blas = self::attempt(static fn () => (new OpenBLASFactory())->Blas());
        if ($blas === null) {
            return null;
        }
        $lapack = self::attempt(static fn () => (new OpenBLASFactory())->Lapack());
        $hasMatlib = class_exists(MatlibFactory::class);
        $math = $hasMatlib ? self::attempt(static fn () => (new MatlibFactory())->Math()) : null;
        return new self($blas, $lapack ?? new Lapack(), $math ?? (new PhpBLASFactory())->Math());
    }

    public function isAvailable(): bool
    {
        return true;
    }

    public function buffer(int $size, int $dtype): LinearBuffer
    {
        return new Buffer($size, $dtype);
    }

    public function blas(): object
    {
        return $this->blas;
    }

    public function lapack(): object
    {
        return $this->lapack;
    }

    public function math(): object
    {
        return $this->math;
    }

    /**
     * The FFI packages throw when their library is missing or too old, or when ffi.enable forbids them.
     *
     * @param callable(): object $create
     */
    private static function attempt(callable $create): ?object
    {
        try {
            return $create();
        } catch (Exception | FFI\Exception) {
            return null;
        }
    }
}
