--TEST--
Of all kinds of value, a parameter takes only its own
--SKIPIF--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/common.php';

skipUnless(deviceInfo(OpenCL::CL_DEVICE_IMAGE_SUPPORT) === 1, 'images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, Image, OpenCL, Pipe, Program, Sampler, Value};

require __DIR__ . '/../support/objects.php';

$samples = new Samples();
$context = $samples->context;
$program = Program::fromSource($context, 'typedef long wide_t;
    typedef global int *pointer_t;
    typedef struct { int a, b; } pair_t;
    kernel void kinds(global int *pointer, pointer_t named_pointer, local int *scratch, long wide, wide_t named_wide,
        pair_t pair, int2 vector, read_only image2d_t flat, read_only image3d_t deep, sampler_t sampler) {}');
$values = [
    'buffer' => [$samples->object(Buffer::class)],
    'null' => [null],
    'local' => [null, 8],
    'long' => [4096, DType::int64],
    'bytes' => [Value::bytes('12345678')],
    'queue' => [$samples->queue],
    '2D' => [new Image($context, [2, 2])],
    '3D' => [new Image($context, [2, 2, 2])],
    'sampler' => [new Sampler($context)],
    'pipe' => [$samples->object(Pipe::class) ?? new stdClass()],
    'host' => [ints(1, 2)],
];

$kernel = $program->kernel('kinds');
for ($index = 0; $index < 10; $index++) {
    $taken = array_filter($values, fn (array $value) => thrownBy(fn () => $kernel->setArg($index, ...$value)) === null);
    echo $kernel->getArgInfo($index, OpenCL::CL_KERNEL_ARG_NAME), ': ', implode(' ', array_keys($taken)), "\n";
}
?>
--EXPECT--
pointer: buffer null
named_pointer: buffer null
scratch: local
wide: long bytes
named_wide: long bytes
pair: long bytes
vector: bytes
flat: 2D
deep: 3D
sampler: sampler
