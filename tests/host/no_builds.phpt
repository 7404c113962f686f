--TEST--
Small arrays compile nothing: in every method, in callbacks, and in the README's first example
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/array_cases.php';

[$outcomes, $builds] = runArrayCases([]);
show(['builds' => $builds, 'threw' => array_filter($outcomes['exact'] + $outcomes['inexact'], is_string(...))]);

$source = file_get_contents(ARRAY_CASES);
$isLeftOut = fn (string $name) => !preg_match("/(->|::)$name\(/", $source);
// PHP calls these for brackets, foreach and their like.
$implied = '/^(__|offset|getIterator|jsonSerialize)/';
$named = preg_grep($implied, get_class_methods(DeviceArray::class), PREG_GREP_INVERT);
show(['left out' => array_values(array_filter($named, $isLeftOut))]);

preg_match('/^```php\n(.*?)^```/ms', file_get_contents(__DIR__ . '/../../README.md'), $example);
$folder = scratchDirectory();
file_put_contents("$folder/first.php", $example[1]);
echo runProcess(phpCommand(...extensionOptions(['trace' => "$folder/trace.json"]), ...["$folder/first.php"]))[0];
show(['builds' => compilationsIn("$folder/trace.json")['builds']]);
?>
--EXPECT--
{"builds":0,"threw":[]}
{"left out":["fromGd","toGd"]}
3 prices over 100 add up to 558.60
{"builds":0}
