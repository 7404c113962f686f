--TEST--
A network learns the same on the host, where it compiles nothing, and on the device
--SKIPIF--
<?php

require __DIR__ . '/../support/tensor/package.php';
skipWithoutTensor();
needs('double precision');
?>
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';
require __DIR__ . '/../support/tensor/package.php';

// The samples are more than the host would take on any other queue.
$train = <<<'PHP'
    require SUPPORT . '/tensor/package.php';
    srand(1);
    $samples = Tensor\Matrix::uniform(4, 40000);
    $labels = Tensor\Vector::build([2, -1, 0, 1])->matmul($samples)->greater(0);
    $weights = Tensor\Matrix::zeros(1, 4);
    for ($round = 0; $round < 20; $round++) {
        $errors = $weights->matmul($samples)->map(fn ($z) => 1 / (1 + exp(-$z)))->subtract($labels);
        $weights = $weights->subtract($errors->matmul($samples->transpose())->divide(10000));
    }
    show($weights->round(6)->asArray());
    PHP;
[[$onHost, $builds], [$onDevice, $deviceBuilds]] = [tracedBuilds($train, 'auto'), tracedBuilds($train, '0')];
echo $onHost;
var_dump($onHost === $onDevice, $builds === 0 || !isPlainCpu());
var_dump($deviceBuilds > 0);
?>
--EXPECT--
[[4.593599,-2.081417,0.014788,2.054262]] (exit 0)
bool(true)
bool(true)
bool(true)
