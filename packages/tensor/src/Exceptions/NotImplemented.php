<?php

declare(strict_types=1);

namespace Tensor\Exceptions;

class NotImplemented extends RuntimeException
{
}
