--TEST--
The cache keeps a build's warnings, and keeps no failed build
--INI--
rindow_opencl.cache=1
rindow_opencl.cache_dir=
rindow_opencl.cache_size=256M
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

$platform = platformInfo(Rindow\OpenCL\OpenCL::CL_PLATFORM_NAME);
skipUnless($platform !== 'rusticl', 'compiler that logs the warnings of a build that succeeds');
?>
--FILE--
<?php

require __DIR__ . '/../support/cache.php';

use Rindow\OpenCL\{BuildException, OpenCL, Program};

$cache = new Rindow\OpenCL\Tests\ScratchCache();
foreach ([1, 2] as $attempt) {
    try {
        Program::fromSource($cache->context, '#error not today');
    } catch (BuildException $e) {
        show([str_contains($e->getBuildLog(), 'not today'), $cache->files()]);
    }
}

// A source that no driver has in its own cache, which may have lost the log.
$source = "#warning mind the gap\n" . SPEED_SOURCE . ' void unique' . uniqid() . '(void) {}';
foreach (['first', 'again'] as $step) {
    show(str_contains($cache->build($step, $source)->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_LOG), 'mind the gap'));
}
?>
--EXPECTF--
%A[true,[]]
%A[true,[]]
%Afirst: written [12,14,16]
true
again: read [12,14,16]
true
