--TEST--
Loops compile nothing after their first three rounds
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

foreach (['adam', 'sgd', 'kMeans', 'stencil', 'spring', 'powerIteration', 'search'] as $loop) {
    ob_start();
    $early = buildsOf("require SUPPORT . '/scripts/loops.php'; $loop(3);");
    ob_end_clean();
    echo "$loop: ";
    $rounds = onSimulator() && $loop === 'search' ? 4 : 60;
    $all = buildsOf("require SUPPORT . '/scripts/loops.php'; show($loop($rounds));");
    echo max(0, $all - $early), " more\n";
}
?>
--EXPECT--
adam: [1,-1,1,-1] (exit 0)
0 more
sgd: [2,0,-3,1,5] (exit 0)
0 more
kMeans: [0,8] (exit 0)
0 more
stencil: [0,2,3,5,6,8] (exit 0)
0 more
spring: [-1,-2] (exit 0)
0 more
powerIteration: [3,4] (exit 0)
0 more
search: [0,1] (exit 0)
0 more
