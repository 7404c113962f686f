--TEST--
Program::fromFile() takes files as people save them, and finds includes beside them
--FILE--
<?php

use Rindow\OpenCL\Program;

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
mkdir($folder = scratchDirectory() . '/my kernels');
file_put_contents("$folder/base value.h", "#define BASE 40\n");
$lines = [
    '#include "base value.h"',
    '// Größe in €, 𝄞',
    '#define PLUS(x) \\',
    '    (BASE + (x))',
    'kernel void answer(global int* out) { out[0] = PLUS(EXTRA); out[1] = __LINE__; out[2] = sizeof("ö€𝄞"); }',
];
$text = implode("\n", $lines) . "\n";
$utf16 = fn (string $format, string $text) => preg_replace_callback(
    '/\\\\u([0-9a-f]{4})|\\\\.|./',
    fn ($match) => pack($format, isset($match[1]) ? hexdec($match[1]) : ord(json_decode("\"$match[0]\""))),
    substr(json_encode($text), 1, -1)
);
$files = [
    'plain' => $text,
    'no last newline' => rtrim($text),
    'BOM and CRLF' => "\u{FEFF}" . implode("\r\n", $lines),
    'CR' => implode("\r", $lines),
    'UTF-16LE' => $utf16('v', "\u{FEFF}" . implode("\r\n", $lines)),
    'UTF-16BE' => $utf16('n', "\u{FEFF}$text"),
    'UTF-16LE without BOM' => $utf16('v', $text),
];
foreach ($files as $form => $bytes) {
    file_put_contents("$folder/the answer.cl", $bytes);
    $out = zeros($context, 3);
    Program::fromFile($context, "$folder/the answer.cl", '-DEXTRA=2')->kernel('answer')->run($queue, 1, [$out]);
    echo "$form: ", implode(' ', $out->toArray($queue)), "\n";
}

echo "a relative path, and a header that changed\n";
file_put_contents("$folder/base value.h", "#define BASE 50\n");
chdir(dirname($folder));
Program::fromFile($context, 'my kernels/the answer.cl', '-DEXTRA=2')->kernel('answer')->run($queue, 1, [$out]);
show($out->toArray($queue));
?>
--EXPECT--
plain: 42 5 10
no last newline: 42 5 10
BOM and CRLF: 42 5 10
CR: 42 5 10
UTF-16LE: 42 5 10
UTF-16BE: 42 5 10
UTF-16LE without BOM: 42 5 10
a relative path, and a header that changed
[52,5,10]
