<?php

declare(strict_types=1);

namespace Tensor\Exceptions;

class DimensionalityMismatch extends InvalidArgumentException
{
}
