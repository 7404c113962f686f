--TEST--
tools/layers accepts a tree that keeps to the layers, and names each kind of fault with its place
--SKIPIF--
<?php

if (!is_file(__DIR__ . '/../../tools/layers.php')) {
    exit('skip tools/ is absent: it comes with a checkout, not with the package');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/process.php';

/** Checks a scratch tree in which each file includes the headers given. */
function check(string $title, array $files): void
{
    $tree = scratchDirectory();
    foreach ($files as $file => $headers) {
        is_dir(dirname("$tree/$file")) || mkdir(dirname("$tree/$file"), recursive: true);
        file_put_contents("$tree/$file", implode(array_map(fn ($header) => "#include $header\n", $headers)));
    }
    echo "-- $title\n", implode(runProcess([PHP_BINARY, '-n', __DIR__ . '/../../tools/layers.php', $tree])), "\n";
}

$sound = [
    'support/text.hpp' => ['<string>'],
    'os/file.hpp' => ['"support/text.hpp"'],
    'os/file_posix.cpp' => ['"os/file.hpp"'],
    'cl/core/api.hpp' => ['<CL/cl.h>', '"os/file.hpp"'],
    'cl/exec/queue.hpp' => ['"cl/core/api.hpp"'],
    'cl/exec/queue.cpp' => ['"cl/exec/queue.hpp"'],
    'zend/call.hpp' => ['<php.h>', '<Zend/zend_API.h>', '"os/file.hpp"'],
    'classes/queues/queue.hpp' => ['"zend/call.hpp"', '"cl/exec/queue.hpp"', '"arginfo/Queue_arginfo.h"'],
    'arginfo/Queue_arginfo.h' => ['<php.h>', '"module.hpp"'],
    'module.hpp' => ['"config.h"', '"php_rindow_opencl.h"', '<ext/standard/info.h>', '"classes/queues/queue.hpp"'],
];
check('sound', $sound);
check('against the layers', $sound + [
    'cl/core/up.cpp' => ['<vector>', '"cl/exec/queue.hpp"', '"../exec/queue.hpp"', '<zend/call.hpp>'],
    'zend/sideways.cpp' => ['"cl/core/api.hpp"'],
    'classes/devices/context.cpp' => ['"classes/queues/queue.hpp"', '"module.hpp"'],
]);
check('loops', $sound + [
    'cl/exec/events.hpp' => [],
    'cl/exec/events.cpp' => ['"cl/exec/events.hpp"', '"cl/exec/trace.hpp"'],
    'cl/exec/trace.hpp' => ['"cl/exec/work.hpp"'],
    'cl/exec/work.hpp' => ['"cl/exec/events.hpp"'],
    'os/file_windows.cpp' => ['"os/thread.hpp"'],
    'os/thread.hpp' => ['"os/file.hpp"'],
]);
check('no layer', $sound + ['cl/extra/a.cpp' => [], 'cl/extra/b.cpp' => [], 'os/deeper/c.hpp' => []]);
check('headers out of place', $sound + [
    'cl/core/php.cpp' => ['<php.h>', '<Zend/zend_API.h>', '<ext/standard/info.h>', '<main/php_network.h>'],
    'os/cl.cpp' => ['<CL/cl.h>'],
    'support/cl.cpp' => ['<CL/cl_ext.h>'],
    'zend/cl.cpp' => ['<CL/cl.h>', '"arginfo/Queue_arginfo.h"'],
    'settings.cpp' => ['"arginfo/Queue_arginfo.h"'],
]);
check('empty', []);
?>
--EXPECTF--
-- sound
The 9 files keep to their layers.
exit 0
-- against the layers
cl/core/up.cpp:2: cl/core may not use cl/exec: cl/exec/queue.hpp
cl/core/up.cpp:3: cl/core may not use cl/exec: ../exec/queue.hpp
cl/core/up.cpp:4: cl/core may not use zend: zend/call.hpp
classes/devices/context.cpp:1: classes/devices may not use classes/queues: classes/queues/queue.hpp
classes/devices/context.cpp:2: classes/devices may not use the top folder: module.hpp
zend/sideways.cpp:1: zend may not use cl/core: cl/core/api.hpp
exit 1
-- loops
cl/exec/events.cpp:2: modules in a loop: cl/exec/events -> cl/exec/trace -> cl/exec/work -> cl/exec/events
    cl/exec/events.cpp:2 includes cl/exec/trace.hpp
    cl/exec/trace.hpp:1 includes cl/exec/work.hpp
    cl/exec/work.hpp:1 includes cl/exec/events.hpp
os/file_windows.cpp:1: modules in a loop: os/file -> os/thread -> os/file
    os/file_windows.cpp:1 includes os/thread.hpp
    os/thread.hpp:1 includes os/file.hpp
exit 1
-- no layer
cl/extra/a.cpp:1: the folder cl/extra has no layer: add it to LAYERS in tools/layers.php
os/deeper/c.hpp:1: the folder os/deeper has no layer: add it to LAYERS in tools/layers.php
exit 1
-- headers out of place
cl/core/php.cpp:1: cl/core may include no PHP header: php.h
cl/core/php.cpp:2: cl/core may include no PHP header: Zend/zend_API.h
cl/core/php.cpp:3: cl/core may include no PHP header: ext/standard/info.h
cl/core/php.cpp:4: cl/core may include no PHP header: main/php_network.h
os/cl.cpp:1: os may include no OpenCL header: CL/cl.h
settings.cpp:1: the top folder may include no arginfo header: arginfo/Queue_arginfo.h
support/cl.cpp:1: support may include no OpenCL header: CL/cl_ext.h
zend/cl.cpp:1: zend may include no OpenCL header: CL/cl.h
zend/cl.cpp:2: zend may include no arginfo header: arginfo/Queue_arginfo.h
exit 1
-- empty
layers: there are no sources in %s
exit 2
