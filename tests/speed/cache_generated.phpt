--TEST--
PoCL compiles a generated kernel once, without Clang's header, and a second process compiles nothing
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

skipUnless(isPocl(3) || isPocl(6) || isPocl(7), 'PoCL that builds without its header');
?>
--FILE--
<?php

require __DIR__ . '/../support/closures.php';

$code = <<<'PHP'
    require SUPPORT . '/closures.php';
    $closure = fn (int $n, array &$out) => $out[0] = max($n, 3) + floor(sqrt($n));
    show(resultsOf($closure, 1, [17], DType::float32));
    PHP;

foreach ([['auto', ''], ['1', ''], ['auto', '-SkipHeader']] as [$cache, $workarounds]) {
    $home = scratchDirectory();
    $settings = [
        'rindow_opencl.cache' => $cache, 'rindow_opencl.cache_dir' => "$home/ours",
        'rindow_opencl.workarounds' => $workarounds, 'rindow_opencl.trace' => "$home/trace.json",
    ];
    $compiled = fn () => array_map('fileinode', glob("$home/pocl/*/*/*/*/*.so"));
    echo trim("cache=$cache $workarounds"), "\n";
    showChild($code, ['env', "POCL_CACHE_DIR=$home/pocl"], $settings);
    $first = $compiled();
    show([
        'builds' => compilationsIn("$home/trace.json")['builds'],
        'header' => !str_contains(file_get_contents("$home/trace.json"), '_OPENCL_H_'),
        'compiled' => count($first),
        'exported' => count(glob("$home/ours/program-*")),
    ]);
    showChild($code, ['env', "POCL_CACHE_DIR=$home/pocl"], $settings);
    show([$compiled() === $first, filesize("$home/pocl/rindow_opencl_builds")]);
}
?>
--EXPECT--
cache=auto
[21.0] (exit 0)
{"builds":1,"header":false,"compiled":1,"exported":0}
[21.0] (exit 0)
[true,8]
cache=1
[21.0] (exit 0)
{"builds":1,"header":false,"compiled":2,"exported":1}
[21.0] (exit 0)
[true,8]
cache=auto -SkipHeader
[21.0] (exit 0)
{"builds":1,"header":true,"compiled":2,"exported":1}
[21.0] (exit 0)
[true,8]
