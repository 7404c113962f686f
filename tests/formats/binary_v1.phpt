--TEST--
A version 1 envelope still opens, and its signatures name the kernel's parameters
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL, Program};

require __DIR__ . '/../support/envelope.php';

// No driver's code runs everywhere, so the fixture holds a placeholder, for a platform that does not exist.
$fixture = hex2bin(preg_replace('/#.*|\s/', '', file_get_contents(__DIR__ . '/binary_v1.hex')));
$context = Context::create();
$queue = new CommandQueue($context);

echo "as it is, it is read to the end and found to be foreign\n";
fails(fn () => Program::fromBinaries($context, $fixture));

echo "with this platform's name and code put in, it runs\n";
$built = Program::fromSource($context, SAXPY_SOURCE);
$platform = platformInfo(OpenCL::CL_PLATFORM_NAME);
$code = $built->getInfo(OpenCL::CL_PROGRAM_BINARIES)[0];
$local = sealed(strtr(substr($fixture, 0, -16), [
    envelopeText('Fixture Platform') => envelopeText($platform),
    envelopeText('placeholder for native code') => envelopeText($code),
]));
$x = Buffer::fromArray($context, [1, 2, 3], DType::float32);
$y = Buffer::fromArray($context, [4, 5, 6], DType::float32);
$kernel = Program::fromBinaries($context, $local)->kernel('saxpy');
$kernel->run($queue, 3, ['factor' => 2, 'input' => $x, 'output' => $y]);
show($y->toArray($queue));

echo "getBinaries() writes what the documentation says\n";
$kernel = $built->kernel('saxpy');
$queries = ['NAME', 'TYPE_NAME', 'ADDRESS_QUALIFIER', 'ACCESS_QUALIFIER', 'TYPE_QUALIFIER'];
$parameters = array_map(fn (int $index) => array_map(
    fn (string $query) => $kernel->getArgInfo($index, constant(OpenCL::class . "::CL_KERNEL_ARG_$query")),
    $queries,
), [0, 1, 2]);
// Oclgrind's code changes with use, so it is fetched again.
$written = $built->getBinaries();
$code = $built->getInfo(OpenCL::CL_PROGRAM_BINARIES)[0];
show($written === [envelope($platform, deviceName(), ['saxpy' => $parameters], $code)]);
?>
--EXPECTF--
as it is, it is read to the end and found to be foreign
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold binaries for the platform "%s", but binary 0 was built for "Fixture Device" of "Fixture Platform"
with this platform's name and code put in, it runs
[6.0,9.0,12.0]
getBinaries() writes what the documentation says
true
