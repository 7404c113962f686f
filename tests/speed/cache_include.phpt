--TEST--
A source whose headers the driver must find is never cached, on disk or in memory
--INI--
rindow_opencl.cache=1
rindow_opencl.cache_dir=
rindow_opencl.cache_size=256M
--FILE--
<?php

require __DIR__ . '/../support/cache.php';

use Rindow\OpenCL\{Context, Program};

$cache = new Rindow\OpenCL\Tests\ScratchCache();
$folder = scratchDirectory();
file_put_contents("$folder/main.cl", "#include \"factor.h\"\n" . SPEED_SOURCE);

foreach ([2, 3] as $factor) {
    file_put_contents("$folder/factor.h", "#define FACTOR $factor\n");
    $source = file_get_contents("$folder/main.cl");
    $cache->build("factor $factor", $source, "-I $folder");
    show(scaled(Program::fromSource(Context::persistent(), $source, "-I $folder")));
}
foreach (["# \tinclude", '#/* */include', "#inc\\\nlude"] as $directive) {
    $cache->build(json_encode($directive), "$directive \"factor.h\"\n" . SPEED_SOURCE, "-I $folder");
}

echo "fromFile() reads the header itself, so that can be cached:\n";
foreach ([3, 2] as $factor) {
    file_put_contents("$folder/factor.h", "#define FACTOR $factor\n");
    show([scaled(Program::fromFile($cache->context, "$folder/main.cl")), count($cache->files())]);
}
?>
--EXPECT--
factor 2: untouched [12,14,16]
[12,14,16]
factor 3: untouched [13,16,19]
[13,16,19]
"# \tinclude": untouched [13,16,19]
"#\/* *\/include": untouched [13,16,19]
"#inc\\\nlude": untouched [13,16,19]
fromFile() reads the header itself, so that can be cached:
[[13,16,19],1]
[[12,14,16],2]
