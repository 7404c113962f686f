<?php

declare(strict_types=1);

namespace Tensor\Exceptions;

class RuntimeException extends \RuntimeException implements TensorException
{
}
