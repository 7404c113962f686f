--TEST--
bench/arrays.php and bench/random-work.php run beside their peers, reuse their times, and outlive a row that fails
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
require __DIR__ . '/../support/numpy/setup.php';

skipWithoutProcFiles();
needs('double precision');
skipUnless(!onSimulator(), 'speed for products of 200,000 elements');
Rindow\OpenCL\Tests\NumPy\skipWithoutNumPy();
require __DIR__ . '/../../bench/autoload.php';
skipUnless(!(new Rindow\OpenCL\Bench\Device())->isGpu, 'NumPy as its peer');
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
$folder = scratchDirectory();
$run('arrays.php', "--json=$folder/times.json");
$run('arrays.php', "--reuse=$folder/times.json", '--only=Gram*,sum', '--python=none');
$run('random-work.php', '--cases=170', '--worst=1');

file_put_contents("$folder/rows.txt", <<<'ROWS'
    wrong | x=9:int32<5
    py   x + 1
    php  $x + 2

    dies | x=9:float32
    py   x + 1
    php  exit(3)

    peer dies | x=9:float32
    py   x + 1 if x.dtype == 'float64' else __import__('os')._exit(4)
    php  $x + 1

    right | x=9:float32
    py   x + 1
    php  $x + 1
    ROWS);
$run('random-work.php', "--rows=$folder/rows.txt");
?>
--EXPECTF--
Device: %s
Limits: a copy moves %s GB/s; matmul of float32 does %s; matmul of float64 does %s.

| Work | DeviceArray | First call | NumPy | Fastest peer / ours | Of the limit |
|---|---|---|---|---|---|
| chain | %s | %s | %s | %f | %s memory |
%a
| membership | %s |

All rows: geometric mean %f of 5%d, worst %f (%s).
Ordinary work alone: geometric mean %f of 28, worst %f (%s).
%A
Every result was correct.
exit 0
Device: %a
|---|---|---|---|---|---|
| sum | %s |
| Gram matrix | %s |

All rows: geometric mean %f of 2, worst %f (%s).
Ordinary work alone: geometric mean %f of 1, worst %f (Gram matrix).

Every result was correct.
exit 0
Device: %a
# %f: DeviceArray %s, NumPy %s
%a
Fastest peer / ours: geometric mean %f of 170 cases, %d of them under 0.5.

Every result was correct.
exit 0
Device: %a
Fastest peer / ours: geometric mean %f of 1 cases, %d of them under 0.5.

NumPy is left out of 'peer dies': %s ended with exit 4:%w

# FAILED: wrong: one of 9 is 3, not 2
%a
# FAILED: %s ended with exit 3:%a
exit 1
