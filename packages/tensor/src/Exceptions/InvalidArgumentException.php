<?php

declare(strict_types=1);

namespace Tensor\Exceptions;

class InvalidArgumentException extends \InvalidArgumentException implements TensorException
{
}
