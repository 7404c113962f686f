<?php

declare(strict_types=1);

namespace Tensor;

// An extension's classes win over any autoloader, so nothing else would show that this package is unused.
if (extension_loaded('tensor')) {
    trigger_error(
        'rindow-opencl/tensor is not in use, since the extension "tensor" is loaded and has classes of the same names. '
            . 'Take that extension out of php.ini, or remove this package',
        E_USER_WARNING,
    );
}
