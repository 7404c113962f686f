--TEST--
bench/arrays.php runs, and DeviceArray and plain PHP pass its checks
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$python = getenv('PYTHON_WITH_NUMPY') ?: 'python3';
$bench = phpCommand(__DIR__ . '/../../bench/arrays.php', '--quick', "--python=$python");
echo implode(runProcess([...$bench, '--only=chain,small,price,sum,distance,normal'])), "\n";
echo implode(runProcess([...$bench, '--only=cumsum,filter,sort,argsort,top,keys,search,matmul'])), "\n";
echo implode(runProcess([...$bench, '--skew', '--growth', '--size=100', '--only=groupBy,unique,median'])), "\n";
echo implode(runProcess([...$bench, '--only=sum,saxpy']));
?>
--EXPECTF--
Device: %a
4,096 elements of float32. A copy on the device moves %f GB/s.

| Work | DeviceArray | GB/s | Of a copy |%S
|---|---|---|---|%S
| `sqrt(a*a + b*b) * c + 1` | %s |
| the same on 1,024 elements | %s |
| option price | %s |
| sum | %s |
| sum of `(a - b) ** 2` | %s |
| normal random numbers | %s |
%A
Every result was correct.
exit 0
Device: %a
| cumsum | %s |
| keep half | %s |
| sort | %s |
| argsort | %s |
| top 10 | %s |
| sum by 1,000 keys | %s |
| top 10 of 61 × 384 times a vector | %s |
| 32² matmul | %s |
%A
Every result was correct.
exit 0
Device: %a
| Work | Uniform | Sorted | Reversed | All equal | 99% one key |
%a
| median | %s |

Growth from 100 to 1,000 elements.
%a
| median | %s | %f kB | %f kB | %f |

Every result was correct.
exit 0
bench: There is no row 'saxpy'. There are: chain,%s
exit 2
