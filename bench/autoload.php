<?php

declare(strict_types=1);

spl_autoload_register(function (string $class): void {
    $folders = ['runner', 'peers/php', 'closures', 'arrays', 'flat', 'rows', 'sizes', 'first-run', 'random-work'];
    foreach ($folders as $folder) {
        $file = __DIR__ . "/$folder/" . str_replace('Rindow\\OpenCL\\Bench\\', '', $class) . '.php';
        if (is_file($file)) {
            require $file;
        }
    }
});
