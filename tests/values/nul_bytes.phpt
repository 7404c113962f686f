--TEST--
A NUL byte in a name, a path or options is refused rather than cutting the text short
--FILE--
<?php

use Rindow\OpenCL\{Kernel, Program};

require __DIR__ . '/../support/objects.php';

$samples = new Samples();
$context = $samples->context;
$valid = ['name' => 'nothing', 'options' => '-DA', 'path' => __DIR__ . '/../support/classic.cl', 'device' => ''];

foreach ($samples->methods() as $label => $method) {
    foreach ($method->getParameters() as $parameter) {
        if (isset($valid[$parameter->name]) && str_contains((string) $parameter->getType(), 'string')) {
            fails(fn () => $samples->call($method, [$parameter->name => $valid[$parameter->name] . "\0tail"]));
        }
    }
}

echo "inside arrays, and in source\n";
fails(fn () => (new Program($context, 'int;'))->compile(["a.h\0tail" => new Program($context, 'int;')]));
fails(fn () => new Program($context, "pocl.add.i8\0tail", Program::TYPE_BUILTIN_KERNEL));
fails(fn () => $samples->object(Kernel::class)->run($samples->queue, 1, ["unused\0" => null]));
fails(fn () => Program::fromSource($context, "kernel void a() {}\0kernel void b() {}"));
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\Context::create(): Argument #1 ($device) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Context::persistent(): Argument #2 ($device) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Kernel::__construct(): Argument #2 ($name) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #5 ($options) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::fromSource(): Argument #3 ($options) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #2 ($path) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::fromFile(): Argument #3 ($options) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #3 ($options) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::build(): Argument #1 ($options) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::compile(): Argument #2 ($options) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::kernel(): Argument #1 ($name) must not contain any NUL bytes
inside arrays, and in source
InvalidArgumentException: Rindow\OpenCL\Program::compile(): Argument #1 ($headers) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must not contain any NUL bytes
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): kernel "%s" has no parameter "unused\0"; it takes (%s)
InvalidArgumentException: Rindow\OpenCL\Program::fromSource(): Argument #2 ($sources) must not contain any NUL bytes
