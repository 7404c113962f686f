--TEST--
Opcache, its JIT, its file cache and preloading change nothing
--SKIPIF--
<?php

require __DIR__ . '/../support/closures.php';

if (zendExtensionOptions('Zend OPcache', 'opcache') === null) {
    exit('skip this PHP has no opcache');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/closures.php';

$on = ['opcache.enable' => 1, 'opcache.enable_cli' => 1, 'opcache.file_update_protection' => 0];
$jit = $on + ['opcache.jit_buffer_size' => '16M'];
$files = $on + ['opcache.file_cache' => scratchDirectory(), 'opcache.file_cache_only' => 1];
$user = function_exists('posix_geteuid') && posix_geteuid() !== 0 ? [] : ['opcache.preload_user' => 'root'];
$settings = [
    'off' => ['opcache.enable_cli' => 0],
    'on' => $on + ['opcache.protect_memory' => 1],
    'every optimisation' => $on + ['opcache.optimization_level' => -1],
    'tracing JIT' => $jit + ['opcache.jit' => 'tracing'],
    'function JIT' => $jit + ['opcache.jit' => 'function'],
    'into the file cache' => $files,
    'from the file cache' => $files,
    'preloaded' => $on + $user + ['opcache.preload' => __DIR__ . '/../support/scripts/closure_library.php'],
];
foreach ($settings as $label => $values) {
    showClosureUser($label, [...zendExtensionOptions('Zend OPcache', 'opcache'), ...iniOptions($values)]);
}
?>
--EXPECT--
off: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
on: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
every optimisation: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
tracing JIT: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
function JIT: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
into the file cache: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
from the file cache: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
preloaded: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
