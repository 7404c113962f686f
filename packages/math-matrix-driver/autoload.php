<?php

declare(strict_types=1);

// Loads this package without Composer. Require it after the autoloader that finds rindow-math-matrix.

spl_autoload_register(static function (string $class): void {
    $prefix = 'Rindow\OpenCL\MathMatrix\\';
    if (str_starts_with($class, $prefix)) {
        $file = __DIR__ . '/src/' . strtr(substr($class, strlen($prefix)), '\\', '/') . '.php';
        if (is_file($file)) {
            require $file;
        }
    }
}, prepend: true);

require_once __DIR__ . '/selector-slot.php';
