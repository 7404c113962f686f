--TEST--
bench/first-run.php and bench/sizes.php run, and their results are NumPy's
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
require __DIR__ . '/../support/numpy/setup.php';

skipWithoutProcFiles();
needs('double precision');
skipUnless(!onSimulator(), 'speed for products of 200,000 elements');
Rindow\OpenCL\Tests\NumPy\skipWithoutNumPy();
?>
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

require __DIR__ . '/../support/numpy/setup.php';

$run = function (string $script, string ...$options): void {
    $python = '--python=' . Rindow\OpenCL\Tests\NumPy\python();
    echo implode(runProcess(phpCommand(__DIR__ . "/../../bench/$script", '--quick', $python, ...$options))), "\n";
};
$run('first-run.php', '--against=' . loadedLibrary('rindow_opencl.so'));
$plot = scratchDirectory() . '/sizes.svg';
$run('sizes.php', '--no-php', "--svg=$plot");
show(substr_count(file_get_contents($plot), '<polyline'));
$run('sizes.php', '--sides', '--only=sum');
$run('sizes.php', '--only=saxpy');
?>
--EXPECTF--
Device: %a
| The unit: %s |
| An analysis of 1,000 rows, with empty caches | %f units (%s), %d programs | 0.25 units, no program | %s |
%a
| The first calls of 2 rows of ordinary work, added up | %s of the other build's %s |
%a
| Mean of 100 numbers | %f of NumPy's speed %s |
%a
| `$a[$i][$j]` written, 200 elements | %f times a HostBuffer's %s |
| The size from which a resident array beats PHP %s the JIT: sum | %s |
%a
Every result was correct.
exit 0
Device: %a
| matmul | %f at %s | %f at %s |

Every result was correct.
exit 0
18
Device: %a
| sum | DeviceArray | Host only | Device only | NumPy |%a
| 1,000 | %s |
%a
Every result was correct.
exit 0
bench: There is no row 'saxpy'. There are: chain,%s
exit 1
