<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix;

use Rindow\Math\Matrix\Drivers\Driver;
use RuntimeException;

/** A factory that needs the extension and a system library, and can say which is missing. */
abstract class ProbedFactory implements Driver
{
    private bool $probed = false;
    private ?string $problem = null;

    public function isAvailable(): bool
    {
        return $this->problem() === null;
    }

    /** What keeps this factory from working, or null. */
    public function problem(): ?string
    {
        if (!extension_loaded('rindow_opencl')) {
            return 'The PHP extension rindow_opencl is not loaded. Add extension=rindow_opencl to php.ini';
        }
        if (!$this->probed) {
            try {
                $this->probe();
            } catch (RuntimeException $e) {
                $this->problem = $e->getMessage();
            }
            $this->probed = true;
        }
        return $this->problem;
    }

    /** @throws RuntimeException that says what to install */
    abstract protected function probe(): void;
}
