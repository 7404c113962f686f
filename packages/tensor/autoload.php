<?php

declare(strict_types=1);

// Loads this package without Composer. After another autoloader, it takes the place of that one's rubix/tensor.

spl_autoload_register(static function (string $class): void {
    $prefix = 'Tensor\\';
    if (str_starts_with($class, $prefix)) {
        $file = __DIR__ . '/src/' . strtr(substr($class, strlen($prefix)), '\\', '/') . '.php';
        if (is_file($file)) {
            require $file;
        }
    }
}, prepend: true);

if (!defined('Tensor\EPSILON')) {
    require __DIR__ . '/src/constants.php';
}
require_once __DIR__ . '/src/conflict.php';
