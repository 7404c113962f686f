<?php

// What our code uses of Rindow's FFI packages, for PHPStan.

namespace Rindow\Math\Buffer\FFI {
    class Buffer implements \Interop\Polite\Math\Matrix\LinearBuffer
    {
        public function __construct(int $size, int $dtype)
        {
        }
    }
}

namespace Rindow\OpenBLAS\FFI {
    /**
     * @method object Blas()
     * @method object Lapack()
     */
    class OpenBLASFactory
    {
    }
}

namespace Rindow\Matlib\FFI {
    /** @method object Math() */
    class MatlibFactory
    {
    }
}
