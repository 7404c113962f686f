--TEST--
PoCL links a kernel without the C libraries only if it needs nothing of them
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

skipUnless(PHP_OS_FAMILY === 'Linux' && (isPocl(3) || isPocl(6)), 'PoCL 3 or 6 on Linux for a driver');
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$code = <<<'PHP'
    [$context, $queue] = contextAndQueue();
    $program = Program::fromSource($context, '
        kernel void alone(global int* out) { out[0] = 7; }
        kernel void clears(global int* out) { int all[5000] = {0}; all[*out] = 1; *out = all[*out + 1] + 8; }');
    $out = zeros($context, 1);
    foreach (['alone', 'clears'] as $name) {
        $program->kernel($name)->run($queue, 1, [$out]);
        echo "$name gives ", $out->toArray($queue)[0];
        $linked = file_get_contents(glob(getenv('POCL_CACHE_DIR') . "/*/*/$name/*/$name.so")[0]);
        echo str_contains($linked, 'libc.') ? " with libc\n" : "\n";
    }
    PHP;
foreach (['', '-SkipUnusedLibraries'] as $workarounds) {
    $settings = ['rindow_opencl.workarounds' => $workarounds, 'rindow_opencl.cache' => '0'];
    showChild($code, ['env', 'POCL_CACHE_DIR=' . scratchDirectory()], $settings);
}
?>
--EXPECT--
alone gives 7
clears gives 8 with libc (exit 0)
alone gives 7 with libc
clears gives 8 with libc (exit 0)
