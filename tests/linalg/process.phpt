--TEST--
LAPACK works in a small Fiber and after a fork, and never hangs for lack of memory
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';

skipWithoutLapack();
skipWithoutProcFiles();
skipWithoutExtensions('pcntl', 'posix');
?>
--INI--
rindow_opencl.host_limit=1G
--FILE--
<?php

require __DIR__ . '/../support/linalg.php';

$prelude = <<<'PHP'
    use Rindow\OpenCL\{DeviceArray, LinAlg};
    $a = DeviceArray::normal([900, 900], seed: 1, dtype: DType::float32)->evaluate();
    $solves = fn (DeviceArray $a) => (LinAlg::solve($a, $a[':, 0'])[0] - 1) ** 2 < 1e-4;
    PHP;
$show = fn (string $code, array $settings = []) => showChild($prelude . $code, settings: $settings);

$show(<<<'PHP'
    $fiber = new Fiber(fn () => show([$solves($a), $solves($a[':90, :90']), count(LinAlg::eig($a[':90, :90'])[0])]));
    $fiber->start();
    PHP, ['fiber.stack_size' => '64K']);

echo "a child refuses, and the parent goes on\n";
$show(<<<'PHP'
    show($solves($a));
    if (($child = pcntl_fork()) === 0) {
        exit(thrownBy(fn () => $solves($a))::class . "\n");
    }
    pcntl_waitpid($child, $status);
    show([$solves($a), $solves($a[':9, :9'])]);
    PHP);

echo "too little address space, and then enough\n";
$show(<<<'PHP'
    preg_match('/VmSize:\s*(\d+)/', file_get_contents('/proc/self/status'), $size);
    posix_setrlimit(POSIX_RLIMIT_AS, ($size[1] << 10) + (100 << 20), POSIX_RLIMIT_INFINITY);
    fails(fn () => $solves($a));
    posix_setrlimit(POSIX_RLIMIT_AS, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);
    show($solves($a));
    PHP);
?>
--EXPECT--
[true,true,90] (exit 0)
a child refuses, and the parent goes on
true
Rindow\OpenCL\OpenCLException
[true,true] (exit 0)
too little address space, and then enough
OpenCLException: Opening LAPACK failed with CL_INVALID_OPERATION (-59): OpenBLAS needs 140 MiB of address space for each thread, which this process lacks; raise its limit, or set OPENBLAS_NUM_THREADS=1
true (exit 0)
