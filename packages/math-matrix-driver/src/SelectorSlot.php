<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix;

/** The library's Selector tries two fixed class names. This lends one of them to NativeService, if it is vacant. */
final class SelectorSlot
{
    private const NAME = 'Rindow\Math\Matrix\Drivers\MatlibExt\MatlibExt';

    /** An autoloader that gives way to every other one, even to those registered after it. */
    public static function fill(string $class): void
    {
        if (strcasecmp($class, self::NAME) !== 0) {
            return;
        }
        $loaders = spl_autoload_functions();
        $position = (int) array_search([self::class, 'fill'], $loaders, true);
        foreach (array_slice($loaders, $position + 1) as $load) {
            $load($class);
            if (class_exists($class, false)) {
                return;
            }
        }
        class_alias(NativeService::class, self::NAME);
    }
}
