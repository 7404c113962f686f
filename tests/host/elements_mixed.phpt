--TEST--
Reads and writes of single elements mix with kernels, views, lazy readers, Buffers and foreach, wherever the array lies
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
skipUnless(!onSimulator(), 'speed for arrays of several pages');
?>
--FILE--
<?php

require __DIR__ . '/../support/ElementModel.php';

foreach ([100, 30_000] as $count) {
    foreach ([...HOST_LIMITS, 'each in turn' => null] as $side => $limit) {
        mt_srand($count + strlen($side));
        $model = withHostLimit($limit ?? '0', fn () => new ElementModel($count));
        for ($step = 0; $step < 3000; $step++) {
            withHostLimit($limit ?? array_values(HOST_LIMITS)[mt_rand(0, 2)], $model->step(...));
        }
        echo "$count elements, $side: $step steps\n";
    }
}
?>
--EXPECT--
100 elements, device: 3000 steps
100 elements, host: 3000 steps
100 elements, both: 3000 steps
100 elements, each in turn: 3000 steps
30000 elements, device: 3000 steps
30000 elements, host: 3000 steps
30000 elements, both: 3000 steps
30000 elements, each in turn: 3000 steps
