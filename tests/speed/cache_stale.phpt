--TEST--
Cache entries have the layout of the fixture; whole ones of another driver or version are misses
--INI--
rindow_opencl.cache=1
rindow_opencl.cache_dir=
rindow_opencl.cache_size=256M
--FILE--
<?php

require __DIR__ . '/../support/cache.php';
require __DIR__ . '/../support/envelope.php';

const MAGIC = "\x89RCLPRG\n";

function record(array $texts, int $version = 1): string
{
    return sealed(MAGIC . pack('P', $version) . implode(array_map('envelopeText', $texts)), MAGIC);
}

function texts(string $record): array
{
    for ($at = 16; $at < strlen($record) - 16; $at += 8 + $length) {
        $length = unpack('P', $record, $at)[1];
        $texts[] = substr($record, $at + 8, $length);
    }
    return record($texts) === $record ? $texts : throw new Exception('This is no record of version 1');
}

$cache = new Rindow\OpenCL\Tests\ScratchCache();
$cache->build('new');
[$file] = $cache->files();
$fixture = hex2bin(strtr(file_get_contents(__DIR__ . '/../formats/program_cache_v1.hex'), ["\r" => '', "\n" => '']));
foreach ([$fixture, file_get_contents($file)] as $entry) {
    [$key, $log, $binary] = texts($entry);
    $key = texts($key);
    show([count(texts($entry)), count($key), strtok($key[0], "\n"), str_starts_with($binary, ENVELOPE_MAGIC)]);
}

$entries = [
    'written again as it was' => record([record($key), $log, $binary]),
    'another driver version' => record([record([...array_slice($key, 0, -1), '0.1']), $log, $binary]),
    'a later format' => record([record($key), $log, $binary], version: 2),
    'no binary' => record([record($key), $log]),
    'the fixture' => $fixture,
];
foreach ($entries as $what => $entry) {
    file_put_contents($file, $entry);
    $cache->build($what);
}
?>
--EXPECT--
new: written [12,14,16]
[3,10,"kernel void k() {}",true]
[3,10,"#ifndef FACTOR",true]
written again as it was: read [12,14,16]
another driver version: written [12,14,16]
a later format: written [12,14,16]
no binary: written [12,14,16]
the fixture: written [12,14,16]
