--TEST--
Buffer::__construct: flags, host buffers, offsets and queries
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);

$plain = new Buffer($context, 12, OpenCL::CL_MEM_READ_ONLY);
show([$plain->bytes(), $plain->getInfo(OpenCL::CL_MEM_SIZE), $plain->getInfo(OpenCL::CL_MEM_FLAGS)]);
show($plain->getInfo(OpenCL::CL_MEM_TYPE) === OpenCL::CL_MEM_OBJECT_BUFFER);
show($plain->getInfo(OpenCL::CL_MEM_CONTEXT) === $context);
answers($plain->getInfo(...), [
    'CL_MEM_TYPE' => ['1.1', 'int'],
    'CL_MEM_FLAGS' => ['1.1', 'int'],
    'CL_MEM_SIZE' => ['1.1', 'int'],
    'CL_MEM_HOST_PTR' => ['1.1', 'null'],
    'CL_MEM_MAP_COUNT' => ['1.1', 'int'],
    'CL_MEM_REFERENCE_COUNT' => ['1.1', 'int'],
    'CL_MEM_CONTEXT' => ['1.1', 'Context'],
    'CL_MEM_ASSOCIATED_MEMOBJECT' => ['1.1', 'null'],
    'CL_MEM_OFFSET' => ['1.1', 'int'],
    'CL_MEM_USES_SVM_POINTER' => ['2.0', 'int'],
    'CL_MEM_PROPERTIES' => ['3.0', 'list<int>'],
]);

echo "COPY_HOST_PTR copies at once, from an offset in elements\n";
$host = ints(1, 2, 3, 4);
$copy = new Buffer($context, 8, OpenCL::CL_MEM_COPY_HOST_PTR, $host, 1);
$host[1] = 20;
show([contents($queue, $copy), $copy->getInfo(OpenCL::CL_MEM_HOST_PTR)]);

echo "USE_HOST_PTR keeps the host buffer\n";
$shared = new Buffer($context, 12, OpenCL::CL_MEM_USE_HOST_PTR, $host, 1);
show([contents($queue, $shared), $shared->getInfo(OpenCL::CL_MEM_HOST_PTR) === $host]);

echo "ALLOC_HOST_PTR\n";
$flags = OpenCL::CL_MEM_ALLOC_HOST_PTR | OpenCL::CL_MEM_COPY_HOST_PTR;
show(contents($queue, new Buffer($context, 16, $flags, $host)));

echo "a sub-buffer's parent comes back as its object\n";
show($copy->subBuffer(0, 4)->getInfo(OpenCL::CL_MEM_ASSOCIATED_MEMOBJECT) === $copy);
?>
--EXPECT--
[12,12,4]
true
true
11 queries
COPY_HOST_PTR copies at once, from an offset in elements
[[2,3],null]
USE_HOST_PTR keeps the host buffer
[[20,3,4],true]
ALLOC_HOST_PTR
[1,20,3,4]
a sub-buffer's parent comes back as its object
true
