--TEST--
fromFile() includes what a C compiler would
--FILE--
<?php

use Rindow\OpenCL\Program;

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$answer = function ($head, $headers, $options = '', $folder = 'my project') use ($context, $queue): int {
    $root = scratchDirectory() . "/$folder";
    $main = "$head\nkernel void k(global int* out) { *out = ANSWER; }";
    foreach ($headers + ['a/b/main.cl' => $main] as $name => $text) {
        is_dir(dirname("$root/$name")) || mkdir(dirname("$root/$name"), recursive: true);
        file_put_contents("$root/$name", $text);
    }
    $program = Program::fromFile($context, "$root/a/b/main.cl", str_replace('ROOT', $root, $options));
    $program->kernel('k')->run($queue, 1, [$out = zeros($context, 1)]);
    return $out->toArray($queue)[0];
};
show([
    'angles' => $answer('#include <x.h>', ['a/b/x.h' => '#define ANSWER 1']),
    'two levels up' => $answer('#include "../../x.h"', ['x.h' => '#include "y/y.h"', 'y/y.h' => '#define ANSWER 2']),
    '-I with a space' => $answer('#include <x.h>', ['inc/x.h' => '#define ANSWER 3'], '-I "ROOT/inc"'),
    'pragma once' => $answer(
        "#if 0\n#include \"x.h\"\n#endif\n#include \"x.h\"\n#include \"../b/x.h\"",
        ['a/b/x.h' => "#pragma once\nenum { ANSWER = 4 };"]
    ),
]);
show([
    'itself' => $answer('#include "x.h"', ['a/b/x.h' => "#ifndef T\n#define T 5\n#include \"x.h\"\n"
        . "#else\n#define ANSWER T\n#endif"]),
    'by a macro' => $answer("#define NAME \"x.h\"\n#include NAME", ['a/b/x.h' => '#define ANSWER 6'], folder: 'plain'),
    'left out' => $answer("#ifdef NEVER\n#include \"absent.h\"\n#endif\n#define ANSWER 7", []),
    'the nearer of two' => $answer('#include "c/x.h"', [
        'a/b/c/x.h' => '#include "y.h"',
        'a/b/c/y.h' => '#define ANSWER 8',
        'a/b/y.h' => '#define ANSWER 0',
    ]),
]);
show([
    'once, by macro and name' => $answer("#define NAME \"x.h\"\n#include NAME\n#include \"y.h\"", [
        'inc/x.h' => "#pragma once\nenum { ANSWER = 9 };",
        'inc/y.h' => '#include "x.h"',
    ], '-I ROOT/inc', 'plain'),
    'options for numbers' => $answer(
        '#include "x.h"',
        ['a/b/x.h' => '#define ANSWER 10'],
        '-cl-denorms-are-zero -cl-fast-relaxed-math -cl-mad-enable -cl-no-signed-zeros'
    ),
]);
?>
--EXPECT--
{"angles":1,"two levels up":2,"-I with a space":3,"pragma once":4}
{"itself":5,"by a macro":6,"left out":7,"the nearer of two":8}
{"once, by macro and name":9,"options for numbers":10}
