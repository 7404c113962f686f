<?php

declare(strict_types=1);

use Rindow\OpenCL\MathMatrix\SelectorSlot;

spl_autoload_register([SelectorSlot::class, 'fill']);
