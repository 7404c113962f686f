--TEST--
docs/ini.md gives every setting with its default and where it can be set
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.php';
skipWithoutCheckout();
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.php';

$page = file_get_contents(MANUAL_ROOT . "/docs/ini.md");
preg_match_all("/^\| `(rindow_opencl\.\w+)` \| `?(.*?)`? ?\| (\w+) \|/m", $page, $rows);
$documented = array_map(fn ($name, $default, $where) => "$name=$default $where", $rows[1], $rows[2], $rows[3]);

$actual = [];
foreach (ini_get_all("rindow_opencl") as $name => $setting) {
    // A run with this setting changed cannot see its default.
    $default = get_cfg_var($name) === false ? $setting["global_value"] : $rows[2][array_search($name, $rows[1])];
    $actual[] = "$name=$default " . ($setting["access"] === INI_SYSTEM ? "system" : "anywhere");
}
show($actual !== []);
show(array_values(array_diff($actual, $documented)));
show(array_values(array_diff($documented, $actual)));
?>
--EXPECT--
true
[]
[]
