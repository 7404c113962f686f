--TEST--
No form of #include reads a file outside open_basedir
--FILE--
<?php

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$inside = scratchDirectory();
$outside = scratchDirectory();
file_put_contents("$inside/x.h", '#define ANSWER 1');
file_put_contents("$outside/x.h", '#define ANSWER 2');
symlink("$outside/x.h", "$inside/link.h");
$cases = [
    'inside' => ['#include "x.h"', ''],
    'absolute' => ["#include \"$outside/x.h\"", ''],
    'relative' => ['#include "../' . basename($outside) . '/x.h"', ''],
    'a link' => ['#include "link.h"', ''],
    'by a macro' => ["#define NAME \"$outside/x.h\"\n#include NAME", ''],
    'a split line' => ["#inc\\\nlude \"$outside/x.h\"", ''],
    '-I' => ['#include <' . basename($outside) . '/x.h>', '-I' . dirname($outside)],
    '-include' => ['', "-include $outside/x.h"],
];
$script = scratchDirectory() . '/child.php';
file_put_contents($script, '<?php require ' . var_export(__DIR__ . '/../support/common.php', true) . ';' . <<<'PHP'
    [$context, $queue] = contextAndQueue();
    $out = zeros($context, 1);
    ini_set('open_basedir', $argv[1]);
    foreach (json_decode($argv[2]) as $case => [$head, $options]) {
        file_put_contents("$argv[1]/main.cl", "$head\nkernel void k(global int* out) { *out = ANSWER; }");
        $thrown = thrownBy(fn () => Rindow\OpenCL\Program::fromFile($context, "$argv[1]/main.cl", $options)
            ->kernel('k')->run($queue, 1, [$out]));
        echo "> $case: ", $thrown ? 'refused' : $out->toArray($queue)[0], "\n";
    }
    PHP);
[$output, $ending] = runProcess(phpCommand($script, $inside, json_encode($cases)));
echo implode("\n", [...preg_grep('/^> /', explode("\n", $output)), $ending]), "\n";
?>
--EXPECT--
> inside: 1
> absolute: refused
> relative: refused
> a link: refused
> by a macro: refused
> a split line: refused
> -I: refused
> -include: refused
exit 0
