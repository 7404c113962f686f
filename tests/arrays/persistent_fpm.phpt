--TEST--
A php-fpm worker keeps a persistent array, compiles nothing once warm, and keeps an error until forget()
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';

Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Fpm;

require __DIR__ . '/../support/arrays.php';
require __DIR__ . '/../support/fpm.php';

$folder = scratchDirectory();
file_put_contents("$folder/index.php", <<<'PHP'
    <?php
    use Rindow\OpenCL\{ClosureKernel, DeviceArray};
    $table = DeviceArray::persistent('table', function () {
        echo 'created ';
        return DeviceArray::fromArray([[1, 2], [3, 4]]);
    });
    $number = (int) $_GET['number'];
    $spill = new ClosureKernel(fn (int $column, array &$table) => $table[0][$column] = 0);
    $pending = $table + $number;
    try {
        match ($_GET['do']) {
            'read' => print json_encode($pending),
            'write' => $table[0][0] = $number,
            'launch' => $spill->run($table->queue(), 1, [$number, $table]),
            'forget' => DeviceArray::forget('table'),
            'die' => str_repeat('x', 1 << 30),
        };
    } catch (OutOfRangeException $error) {
        // It comes from run() too, if the kernel has ended by then.
        echo $error->getMessage();
    }
    PHP);

$fpm = new Fpm(['rindow_opencl.trace' => "$folder/trace.json", 'display_errors' => 0, 'memory_limit' => '32M']);
$ask = fn (string $do, int $number = 0) => $fpm->request("$folder/index.php", compact('do', 'number'))['body'];

show([$ask('read'), $ask('read', 10)]);
$warm = compilationsIn("$folder/trace.json");
$right = array_filter(range(1, 30), fn ($n) => json_decode($ask('read', $n))[1] === [3 + $n, 4 + $n]);
show([count($right), compilationsIn("$folder/trace.json") === $warm]);

foreach ([['write', 7], ['launch', 1], ['die', 0], ['launch', 2], ['write', 7], ['forget', 0]] as [$do, $number]) {
    $ask($do, $number);
    echo "after $do $number: {$ask('read')}\n";
}
show($fpm->lostWorkers());
?>
--EXPECT--
["created [[1,2],[3,4]]","[[11,12],[13,14]]"]
[30,true]
after write 7: [[7,2],[3,4]]
after launch 1: [[7,0],[3,4]]
after die 0: [[7,0],[3,4]]
after launch 2: Index 2 is outside $table[], whose length is 2, in work-item 0
after write 7: Index 2 is outside $table[], whose length is 2, in work-item 0
after forget 0: created [[1,2],[3,4]]
0
