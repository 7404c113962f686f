--TEST--
A php-fpm worker keeps the elements that a request has written, however it ends, and compiles nothing for small arrays
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';

Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
?>
--INI--
rindow_opencl.host_limit=1000
--FILE--
<?php

use Rindow\OpenCL\Tests\Fpm;

require __DIR__ . '/../support/arrays.php';
require __DIR__ . '/../support/fpm.php';

$folder = scratchDirectory();
file_put_contents("$folder/index.php", <<<'PHP'
    <?php
    use Rindow\OpenCL\{DeviceArray, DType, EventList};
    $counts = DeviceArray::persistent($_GET['size'], fn () => DeviceArray::zeros((int) $_GET['size'], DType::int64));
    $counts[-1] += 1;
    if ($_GET['do'] === 'hold') {
        // The end of the request fails the event, and with it the step.
        $counts->queue()->marker(null, $gate = new EventList($counts->queue()->getContext()));
        ini_set('rindow_opencl.host_limit', '0');
        ($counts + 1)->evaluate();
    }
    match ($_GET['do']) {
        'sum' => print $counts->map(fn (int $count) => $count * 10)->sum(),
        'die' => str_repeat('x', 1 << 30),
        'write', 'hold' => null,
    };
    PHP);

$fpm = new Fpm(['rindow_opencl.trace' => "$folder/trace.json", 'display_errors' => 0, 'memory_limit' => '32M']);
$ask = fn (int $size, string ...$steps) => array_values(array_filter(array_map(
    fn (string $do) => $fpm->request("$folder/index.php", ['do' => $do, 'size' => $size])['body'],
    $steps,
)));
foreach ([10, 20_000] as $size) {
    show($ask($size, 'sum', 'write', 'write', 'sum', 'die', 'sum'));
    show(['builds' => compilationsIn("$folder/trace.json")['builds'] > 0]);
}
show([$ask(10, 'hold', 'sum'), $ask(20_000, 'hold', 'sum'), $fpm->lostWorkers()]);
?>
--EXPECT--
["10","40","60"]
{"builds":false}
["10","40","60"]
{"builds":true}
[["80"],["80"],0]
