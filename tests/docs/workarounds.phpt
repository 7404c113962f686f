--TEST--
docs/workarounds.md lists the workarounds of the table in the source, with their drivers and symptoms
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
    '.onCpu().local(' => ' on a local CPU', '.onCpu(' => ' on a CPU', '.remote(' => '-Remote', ')' => '',
];
$actual = array_map(fn ($row) => "| `$row[1]` | " . strtr($row[3], $words) . " | $row[2] |", $rows);

$documented = preg_grep('/^\| `/', file(MANUAL_ROOT . '/docs/workarounds.md', FILE_IGNORE_NEW_LINES));
show($actual !== []);
show(array_values(array_diff($actual, $documented)));
show(array_values(array_diff($documented, $actual)));
?>
--EXPECT--
true
[]
[]
