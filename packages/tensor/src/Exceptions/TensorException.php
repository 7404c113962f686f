<?php

declare(strict_types=1);

namespace Tensor\Exceptions;

interface TensorException extends \Throwable
{
}
