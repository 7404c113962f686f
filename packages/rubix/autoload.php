<?php

declare(strict_types=1);

// Loads this package without Composer. Rubix ML needs an autoloader of its own.

spl_autoload_register(static function (string $class): void {
    $prefix = 'Rindow\OpenCL\Rubix\\';
    if (str_starts_with($class, $prefix)) {
        $file = __DIR__ . '/src/' . strtr(substr($class, strlen($prefix)), '\\', '/') . '.php';
        if (is_file($file)) {
            require $file;
        }
    }
}, prepend: true);
