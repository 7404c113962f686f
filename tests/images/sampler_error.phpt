--TEST--
Samplers have known modes, and image and sampler parameters take only their own kind
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, DType, Image, OpenCL, Sampler, Value};

require __DIR__ . '/../support/features.php';

$context = Context::create();
$program = sharedProgram($context, 'images');
$kernel = $program->kernel('sample_at');

fails(fn () => new Sampler($context, false, 12345));
fails(fn () => new Sampler($context, false, null, 12345));
fails(fn () => new Sampler($context, false, OpenCL::CL_ADDRESS_REPEAT));
fails(fn () => (new Sampler($context))->getInfo(OpenCL::CL_DEVICE_NAME));
fails(fn () => $kernel->setArgs(image: zeros($context, 4)));
fails(fn () => $kernel->setArgs(image: null));
fails(fn () => $kernel->setArgs(image: new Image($context, [2, 2, 2])));
fails(fn () => $kernel->setArgs(image: new Image($context, [2, 2], flags: OpenCL::CL_MEM_WRITE_ONLY)));
fails(fn () => $kernel->setArgs(image: new Image(Context::create(), [2, 2])));
$readOnly = new Image($context, [2, 2], flags: OpenCL::CL_MEM_READ_ONLY);
fails(fn () => $program->kernel('invert')->setArgs(target: $readOnly));
fails(fn () => $kernel->setArgs(sampler: 0));
fails(fn () => $kernel->setArgs(sampler: Value::of(1, DType::int64)));
fails(fn () => $kernel->setArgs(sampler: new Sampler(Context::create())));
fails(fn () => $kernel->setArgs(out: new Image($context, [2, 2])));
fails(fn () => $kernel->setArgs(at: new Sampler($context)));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Sampler::__construct(): Argument #3 ($addressing_mode) must be a CL_ADDRESS_* constant
InvalidArgumentException: Rindow\OpenCL\Sampler::__construct(): Argument #4 ($filter_mode) must be CL_FILTER_NEAREST or CL_FILTER_LINEAR
InvalidArgumentException: Rindow\OpenCL\Sampler::__construct(): Argument #3 ($addressing_mode) must not repeat unless the coordinates are normalized
InvalidArgumentException: Rindow\OpenCL\Sampler::getInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4139
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (image2d_t image) of kernel "sample_at" must be an Image, Buffer given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (image2d_t image) of kernel "sample_at" must be an Image, null given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (image2d_t image) of kernel "sample_at" must be an Image of that type, but is one of another type with 3 dimensions
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (image2d_t image) of kernel "sample_at" must be an Image whose flags let the kernel read it
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (image2d_t image) of kernel "sample_at" must belong to the kernel's context
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (image2d_t target) of kernel "invert" must be an Image whose flags let the kernel write it
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (sampler_t sampler) of kernel "sample_at" must be a Sampler, int given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (sampler_t sampler) of kernel "sample_at" must be a Sampler, int64 given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (sampler_t sampler) of kernel "sample_at" must belong to the kernel's context
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 3 (global float4* out) of kernel "sample_at" must be a Buffer, an SvmBuffer or null, Image given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 2 (float2 at) of kernel "sample_at" must be a list of numbers, Sampler given
