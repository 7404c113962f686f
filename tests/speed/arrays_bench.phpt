--TEST--
bench/arrays.php runs with --skew and --growth, and DeviceArray passes its checks
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$bench = phpCommand(__DIR__ . '/../../bench/arrays.php', '--quick');
$only = '--only=cumsum,filter,*sort,top,keys,search,matmul';
echo implode(runProcess([...$bench, '--growth', '--size=400', $only])), "\n";
echo implode(runProcess([...$bench, '--skew', '--growth', '--size=100', '--only=groupBy,unique,median'])), "\n";
echo implode(runProcess([...$bench, '--skew', '--only=sort,saxpy']));
?>
--EXPECTF--
Device: %a
| cumsum | %s |
| keep half | %s |
| sort | %s |
| argsort | %s |
| top 10 | %s |
| sum by 1,000 keys | %s |
| top 10 of 10 × 384 times a vector | %s |
| 10² matmul | %s |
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
bench: There is no row 'saxpy'. There are: cumsum,%s
exit 2
