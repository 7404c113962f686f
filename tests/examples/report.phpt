--TEST--
examples/report.php gives what SQLite gives
--EXTENSIONS--
pdo_sqlite
--FILE--
<?php

require __DIR__ . '/../support/examples.php';

showProgram('examples/report.php', ['--rows=300']);
?>
--EXPECT--
North      68 orders      14,494.57
East       68 orders      13,635.87
South      65 orders      11,255.25
West       69 orders      16,538.36
50% of the orders are up to 161.00
90% of the orders are up to 520.33
99% of the orders are up to 691.67
SQLite agrees.
exit 0
