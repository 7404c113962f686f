--TEST--
The page on NumPy has each entry of the Array API standard, and each of our spellings gives NumPy's values
--EXTENSIONS--
rindow_opencl
--INI--
rindow_opencl.host_limit=auto
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.php';
require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/numpy/setup.php';
skipWithoutCheckout();
Rindow\OpenCL\Tests\NumPy\skipWithoutNumPy();
needs('double precision');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

use function Rindow\OpenCL\Tests\NumPy\python;

require __DIR__ . '/../support/arrays.php';
require __DIR__ . '/../support/manual.php';
require __DIR__ . '/../support/numpy/setup.php';

/** The standard's expressions and ours, in pairs. A last one on the left lists names to put in place of the first. */
function pairsIn(string $text): array
{
    $pairs = [];
    foreach (preg_grep('/^\| `/', explode("\n", $text)) as $row) {
        [$left, $right] = array_map(
            fn ($cell) => preg_match_all('/`(.*?)`/', strtr($cell, ['\|' => '|']), $spans) ? $spans[1] : [],
            explode(' | ', $row)
        );
        $names = count($left) > count($right) ? explode(' ', array_pop($left)) : [];
        array_push($pairs, ...array_map(null, $left, $right));
        foreach ($names as $name) {
            $pairs[] = preg_replace('/\w+(?=\()/', $name, [$left[0], $right[0]], 1);
        }
    }
    return $pairs;
}

function agrees(mixed $ours, mixed $theirs, bool $butForSigns): bool
{
    if ($ours instanceof DeviceArray) {
        return dtypeName($ours) === ($theirs['dtype'] ?? '')
            && agrees($ours->toArray(), $theirs['elements'], $butForSigns);
    }
    if (is_array($ours)) {
        $each = fn ($one, $other) => agrees($one, $other, $butForSigns);
        return is_array($theirs) && count($ours) === count($theirs)
            && !in_array(false, array_map($each, $ours, $theirs));
    }
    if (is_float($ours) && is_float($theirs)) {
        return abs($butForSigns ? abs($ours) - abs($theirs) : $ours - $theirs) <= 1e-12 * max(abs($theirs), 1e-2);
    }
    return (is_float($ours) ? var_export($ours, true) : $ours) === $theirs;
}

/** Each gets fresh inputs, and the variables that earlier ones have set. */
function run(string $code, array $inputs): mixed
{
    static $bits, $shape, $info;
    [$t, $u] = [DType::float32, DType::int16];
    foreach ($inputs as $name => ['dtype' => $dtype, 'elements' => $elements]) {
        $$name = $dtype === 'complex128' ? arrayOf($elements)->view(DType::complex128)->flatten() : arrayOf($elements);
    }
    $classes = 'CommandQueue, DeviceArray as A, DeviceList, DType, Fft, LinAlg, OpenCL, PlatformList';
    $value = eval("use Rindow\\OpenCL\\{{$classes}}; return $code;");
    return str_contains($code, '] = ') ? $x : $value;
}

$tables = strstr(file_get_contents(MANUAL_ROOT . '/docs/numpy.md'), '## The Array API standard');
$halves = explode('### Devices', $tables);
[$compared, $others] = array_map(pairsIn(...), $halves);
$command = [python(), '-B', __DIR__ . '/../support/numpy/array_api.py', json_encode(array_column($compared, 0))];
['inputs' => $inputs, 'results' => $results] = json_decode(runProcess($command, null, ['LD_PRELOAD' => ''])[0], true);
foreach ($compared as $at => [$standard, $code]) {
    // The vectors of a factorisation may have either sign.
    if (!agrees($ours = run($code, $inputs), $results[$at], (bool) preg_match('/\.(eigh?|qr|svd)\(/', $standard))) {
        echo "$standard is ", json_encode($results[$at]), ", but $code is ", json_encode($ours), "\n";
    }
}
foreach ($others as [, $code]) {
    $ours = run($code, $inputs);
    is_object($ours) ? print($ours::class . "\n") : show($ours);
}

$entries = preg_split('/\s+/', trim(preg_replace('/^#.*/m', '', file_get_contents(__DIR__ . '/array_api.txt'))));
$page = implode("\n", array_column([...$compared, ...$others], 0));
$isOnPage = fn ($name) => preg_match('/' . ($name[0] === '.' ? '' : '(?<![\w.])') . preg_quote($name) . '\b/', $page);
echo count($entries), " entries, of which these are missing: ";
show(array_values(array_filter($entries, fn ($entry) => !$isOnPage($entry))));
?>
--EXPECT--
"Rindow\\OpenCL\\DeviceArray"
Rindow\OpenCL\Buffer
Rindow\OpenCL\DeviceList
Rindow\OpenCL\DeviceList
Rindow\OpenCL\CommandQueue
Rindow\OpenCL\DeviceList
[13,5]
true
{"boolean indexing":true,"data-dependent shapes":true,"max dimensions":8}
227 entries, of which these are missing: []
