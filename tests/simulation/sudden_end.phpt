--TEST--
exit() and fatal errors in an item leave nothing behind
--SKIPIF--
<?php
require __DIR__ . '/../support/simulation.php';
skipIfFibersCannotThrow();
skipWithoutMemoryLimit();
skipWithoutProcFiles();
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$script = <<<'PHP'
    use Rindow\OpenCL\{ClosureKernel, Grid, Group};
    $mappings = fn () => count(file('/proc/self/maps'));
    $before = $mappings();
    register_shutdown_function(function () use ($mappings, $before) {
        echo strtok(error_get_last()['message'] ?? 'no', ' '), ' ';
        show([thrownBy(Grid::index(...))::class, set_error_handler(null), $mappings() - $before < 50]);
        show((new ClosureKernel(fn (array &$y) => $y[0] = Group::sum(2)))->simulate(2, [[0]], 2));
    });
    $kernel = new ClosureKernel(function () {
        Group::barrier();
        if (Grid::index() === 50) {
            ENDING;
        }
        Group::barrier();
    });
    (new Fiber(fn () => $kernel->simulate(100, local: 100)))->start();
    echo "not reached\n";
    PHP;
$endings = [
    'exit(3)',
    'eval("function strlen() {}")',
    'str_repeat("x", Grid::index() << 20)',
    'set_time_limit(1); while (true)',
];
$settings = ['display_errors' => 0, 'log_errors' => 0, 'memory_limit' => '16M'];
foreach ($endings as $ending) {
    showChild(str_replace('ENDING', $ending, $script), settings: $settings);
}
?>
--EXPECT--
no ["LogicException",null,true]
{"y":[4]} (exit 3)
Cannot ["LogicException",null,true]
{"y":[4]} (exit 255)
Allowed ["LogicException",null,true]
{"y":[4]} (exit 255)
Maximum ["LogicException",null,true]
{"y":[4]} (exit 255)
