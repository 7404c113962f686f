--TEST--
A randomly damaged .npz or .safetensors file is refused, or gives no element that was not in it
--SKIPIF--
<?php

require __DIR__ . '/../support/named_files.php';

skipWithoutLibzip();
?>
--INI--
rindow_opencl.host_limit=1G
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/named_files.php';

function anyOf(array $choices): mixed
{
    return $choices[mt_rand(0, count($choices) - 1)];
}

/** Overwrites a few bytes, mostly with what makes a field small or huge. Now and then it adds or drops some. */
function damagedZip(string $file): string
{
    $piece = anyOf([chr(mt_rand(0, 255)), chr(mt_rand(0, 9)), "\0\0", "\xff\xff", "\xff\xff\xff\xff", "PK\5\6"]);
    $at = mt_rand(mt_rand(0, 1) * intdiv(2 * strlen($file), 3), strlen($file) - 1);
    return substr_replace($file, $piece, $at, mt_rand(0, 9) === 0 ? mt_rand(0, 9) : strlen($piece));
}

function damagedSafetensors(string $file): string
{
    $pieces = [
        '{', '}', '[', ']', ',', ':', '"', ' ', '\\', "\xff", '-', '0', '1', '7', '.5', 'null', '[]', '{}',
        'U8', 'BF16', '0,', '1,1,1,1,', '4294967296,', '9223372036854775807', '99999999999999999999', '"shape":[],',
    ];
    $end = 8 + unpack('P', $file)[1];
    $header = substr_replace(substr($file, 8, $end - 8), anyOf($pieces), mt_rand(0, $end - 8), mt_rand(0, 2));
    $damaged = safetensorsOf($header, substr($file, $end));
    return mt_rand(0, 9) === 0 ? substr_replace($damaged, chr(mt_rand(0, 255)), mt_rand(0, 8), 1) : $damaged;
}

mt_srand(1);
$formats = [
    [damagedZip(...), ['plain.npz', 'compressed.npz', 'piped.npz', 'zip64.npz', 'zip64.npz']],
    [damagedSafetensors(...), ['plain.safetensors', 'names.safetensors', 'model.safetensors']],
];
foreach ($formats as [$damage, $names]) {
    $files = array_map(fn ($name) => file_get_contents(NAMED_FIXTURES . "/$name"), $names);
    $sound = array_map(fn ($file) => contentsOfAll(DeviceArray::loadAll(streamOf($file))), $files);
    $isZip = str_starts_with($files[0], 'PK');
    $outcomes = ['loaded' => 0, 'refused' => 0];
    for ($trial = 0; $trial < 6000; $trial++) {
        $bytes = $damage($files[$which = mt_rand(0, count($files) - 1)]);
        try {
            $loaded = contentsOfAll(DeviceArray::loadAll(mt_rand(0, 3) ? streamOf($bytes) : Trickle::of($bytes, 500)));
            // A zip archive has a checksum for each array, though not for its name.
            $isRight = $isZip
                ? array_filter($loaded, fn ($array) => !in_array($array, $sound[$which], true)) === []
                : array_sum(array_map(fn ($array) => strlen($array[2]), $loaded)) <= 4 * strlen($bytes);
            $outcomes['loaded']++;
        } catch (InvalidArgumentException $error) {
            $isRight = preg_match('/\(\$file\) (at ".*" )?must/u', $error->getMessage()) === 1;
            $outcomes['refused']++;
        }
        echo $isRight ? '' : 'amiss: ' . bin2hex($bytes) . "\n";
    }
    show(array_map(fn ($count) => $count > 200, $outcomes));
}
?>
--EXPECT--
{"loaded":true,"refused":true}
{"loaded":true,"refused":true}
