--TEST--
Program from binaries: raw vendor binaries and exported ones both load, by both doors
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL, Program};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$original = Program::fromSource($context, SAXPY_SOURCE);

$raw = $original->getInfo(OpenCL::CL_PROGRAM_BINARIES);
show([count($raw), array_is_list($raw), is_string($raw[0])]);
show($original->getInfo(OpenCL::CL_PROGRAM_BINARY_SIZES) === [strlen($raw[0])]);

foreach (['raw' => $raw, 'exported' => $original->getBinaries()] as $kind => $binaries) {
    echo "$kind\n";
    foreach ([[$binaries, null], [$binaries[0], $context->getDevices()]] as [$sources, $devices]) {
        $program = new Program($context, $sources, Program::TYPE_BINARY, $devices);
        $program->build();
        show(saxpyResult($program));
    }
    $program = Program::fromBinaries(Context::create(), $binaries);
    show([saxpyResult($program), $program->getInfo(OpenCL::CL_PROGRAM_SOURCE)]);
}

echo "exported again\n";
show(saxpyResult(Program::fromBinaries($context, $program->getBinaries())));
?>
--EXPECT--
[1,true,true]
true
raw
[6.0,9.0,12.0]
[6.0,9.0,12.0]
[[6.0,9.0,12.0],""]
exported
[6.0,9.0,12.0]
[6.0,9.0,12.0]
[[6.0,9.0,12.0],""]
exported again
[6.0,9.0,12.0]
