--TEST--
With no room for files or mappings, a build or first launch throws, and works once there is room
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsPocl();
skipUnlessMemoryIsMeasurable();
skipWithoutExtensions('posix');
if (file_get_contents('/proc/sys/vm/max_map_count') > 100000) {
    exit('skip this system allows more mappings than a test can make');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$attempts = <<<'PHP'
    [$context, $queue] = contextAndQueue();
    $out = zeros($context, 1);
    $source = fn (int $value) => "kernel void k(global int* out) { *out = $value; } // " . random_int(0, 1 << 30);
    $built = Program::fromSource($context, $source(1))->kernel('k');
    $attempts = [
        fn () => $built->run($queue, 1, [$out]),
        fn () => Program::fromSource($context, $source(2))->kernel('k')->run($queue, 1, [$out]),
    ];
    PHP;
showChild($attempts . <<<'PHP'
    posix_setrlimit(POSIX_RLIMIT_FSIZE, 0, POSIX_RLIMIT_INFINITY);
    $messages = array_map(fn ($attempt) => thrownBy($attempt)?->getMessage(), $attempts);
    posix_setrlimit(POSIX_RLIMIT_FSIZE, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);
    foreach ($attempts as $index => $attempt) {
        $attempt();
        show([preg_replace('/into .*, where/', 'into <folder>, where', $messages[$index]), $out->toArray($queue)]);
    }
    PHP);

// Each Fiber's stack takes two mappings.
showChild(<<<'PHP'
    $room = file_get_contents('/proc/sys/vm/max_map_count') - count(file('/proc/self/maps'));
    for ($i = 0; $i < ($room - 1900) / 2; $i++) {
        ($fibers[] = new Fiber(Fiber::suspend(...)))->start();
    }
    fails(fn () => require SUPPORT . '/scripts/new_kernel.php');
    $fibers = null;
    require SUPPORT . '/scripts/new_kernel.php';
    PHP, settings: ['fiber.stack_size' => '64K', 'memory_limit' => -1]);
?>
--EXPECT--
["clEnqueueNDRangeKernel failed with CL_OUT_OF_RESOURCES (-5): the driver compiles into <folder>, where this process cannot write 2 MiB: free some room, or set POCL_CACHE_DIR to another folder",[1]]
["clBuildProgram failed with CL_OUT_OF_RESOURCES (-5): the driver compiles into <folder>, where this process cannot write 2 MiB: free some room, or set POCL_CACHE_DIR to another folder",[2]] (exit 0)
OpenCLException: clBuildProgram failed with CL_OUT_OF_RESOURCES (-5): the driver never unloads a compiled kernel, and this process is within 2000 mappings of vm.max_map_count: restart it, or raise that limit
42 (exit 0)
