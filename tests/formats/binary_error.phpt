--TEST--
A truncated, damaged, newer or foreign binary is refused
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL, Program};

require __DIR__ . '/../support/envelope.php';

mt_srand(4);
$context = Context::create();
$whole = Program::fromSource($context, SAXPY_SOURCE)->getBinaries()[0];
$size = strlen($whole);

// An InvalidArgumentException is ours: the driver's refusal would be an OpenCLException.
$refused = function (string $bytes) use ($context): bool {
    try {
        new Program($context, $bytes, Program::TYPE_BINARY);
        return false;
    } catch (InvalidArgumentException) {
        return true;
    }
};
$anywhere = array_map(fn () => mt_rand(1, $size - 1), range(1, 60));
$places = [...range(0, 99), ...range($size - 40, $size - 1), ...$anywhere];
$damages = [
    'end cut off' => fn (int $at) => substr($whole, 0, $at),
    'start cut off' => fn (int $at) => substr($whole, $at + 1),
    'bit flipped' => fn (int $at) => substr_replace($whole, $whole[$at] ^ chr(1 << mt_rand(0, 7)), $at, 1),
    'byte lost' => fn (int $at) => substr_replace($whole, '', $at, 1),
    'block overwritten' => fn (int $at) => substr_replace($whole, str_repeat("\xA5", 32), $at, 32),
];
foreach ($damages as $name => $damage) {
    show([$name, array_values(array_filter($places, fn (int $at) => !$refused($damage($at))))]);
}
echo "handled as text\n";
$asText = [trim($whole), "$whole\n", str_replace("\n", "\r\n", $whole), strtr($whole, "\0", ' '), addslashes($whole)];
show(array_map($refused, $asText));

$platform = platformInfo(OpenCL::CL_PLATFORM_NAME);
fails(fn () => Program::fromBinaries($context, substr($whole, 0, -1)));
fails(fn () => Program::fromBinaries($context, envelope($platform, deviceName(), [], 'code', version: 2)));
fails(fn () => Program::fromBinaries($context, envelope('Another', 'Other device', [], 'code')));
fails(fn () => Program::fromBinaries($context, [$whole, $whole]));

echo "bytes that are no binary at all are for the driver to refuse\n";
show(errorCode(fn () => Program::fromBinaries($context, str_repeat('not a binary ', 100))) < 0);
show(saxpyResult(Program::fromBinaries($context, $whole)));
?>
--EXPECTF--
["end cut off",[]]
["start cut off",[]]
["bit flipped",[]]
["byte lost",[]]
["block overwritten",[]]
handled as text
[true,true,true,true,true]
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold whole binaries, but binary 0 is truncated or damaged
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold whole binaries, but binary 0 has format version 2, which needs a newer rindow_opencl
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold binaries for the platform "%s", but binary 0 was built for "Other device" of "Another"
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold one binary for each of the 1 devices, but holds 2
bytes that are no binary at all are for the driver to refuse
true
[6.0,9.0,12.0]
