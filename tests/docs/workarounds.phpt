--TEST--
docs/drivers.md lists the workarounds of the table in the source, with their drivers and symptoms
--SKIPIF--
<?php

require __DIR__ . '/../support/manual.php';

skipWithoutCheckout();
?>
--FILE--
<?php

require __DIR__ . '/../support/manual.php';

$table = file_get_contents(MANUAL_ROOT . '/src/cl/drivers/workarounds.cpp');
preg_match_all('/^ +ROW\((\w+), "(.*)", (.*)\),$/m', $table, $rows, PREG_SET_ORDER);
$words = [
    'pocl' => 'PoCL', 'nvidia' => 'NVIDIA', 'intel' => 'Intel', 'oclgrind' => 'Oclgrind', 'rusticl' => 'Rusticl',
    'clover' => 'Clover', '.before(' => ' before ', '.from(' => ' from ', '.only(' => ' ',
    '.onCpu(' => ' on a CPU', '.remote(' => '-Remote', ')' => '',
];
$actual = array_map(fn ($row) => "| `$row[1]` | " . strtr($row[3], $words) . " | $row[2] |", $rows);

preg_match('/^## Workarounds$(.*?)^## /ms', file_get_contents(MANUAL_ROOT . '/docs/drivers.md'), $section);
$documented = preg_grep('/^\| `/', explode("\n", $section[1]));
show($actual !== []);
show(array_values(array_diff($actual, $documented)));
show(array_values(array_diff($documented, $actual)));
?>
--EXPECT--
true
[]
[]
