<?php

// Loads the differential tester.

namespace Rindow\OpenCL\Tests\Differential;

$files = [
    '../features', '../fuzz/dice', '../sides', 'markup', 'values', 'launches', 'reports', 'generator/programs',
    'probes/rules', 'probes/probes', 'oracle/checks',
];
foreach ($files as $file) {
    require_once __DIR__ . "/$file.php";
}
spl_autoload_register(function (string $class): void {
    foreach (['.', 'generator', 'probes', 'oracle', 'callbacks', 'plain'] as $folder) {
        $path = __DIR__ . "/$folder/" . substr($class, strlen(__NAMESPACE__) + 1) . '.php';
        if (str_starts_with($class, __NAMESPACE__) && is_file($path)) {
            require $path;
        }
    }
});
