--TEST--
Arguments are checked whatever the build options
--FILE--
<?php

use Rindow\OpenCL\{Context, DType, Program};

require __DIR__ . '/../support/parameters.php';

$context = Context::create();
foreach ([null, '', '-DX', '-w -cl-opt-disable', '-cl-kernel-arg-info'] as $options) {
    $program = new Program($context, MIX_SOURCE);
    $program->build($options);
    checkSignature(var_export($options, true), $program);
}

echo "a new build brings the new signature\n";
$program = new Program($context, "#if OLD\nkernel void mix_all(long out) {}\n#else\n" . MIX_SOURCE . "\n#endif\n");
$program->build('-DOLD=1');
$program->kernel('mix_all')->setArg(0, 1, DType::int64);
$program->build('-DOLD=0');
checkSignature('rebuilt', $program);
?>
--EXPECT--
["NULL",[],[123]]
["''",[],[123]]
["'-DX'",[],[123]]
["'-w -cl-opt-disable'",[],[123]]
["'-cl-kernel-arg-info'",[],[123]]
a new build brings the new signature
["rebuilt",[],[123]]
