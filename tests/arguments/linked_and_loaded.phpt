--TEST--
Arguments are checked after a link and after a binary load
--FILE--
<?php

use Rindow\OpenCL\{Context, Program};

require __DIR__ . '/../support/parameters.php';

$context = Context::create();
$link = fn (Program $input, ?string $options)
    => new Program($context, [$input], Program::TYPE_COMPILED_PROGRAM, null, $options);

$object = compiled($context, MIX_SOURCE, '-DX');
checkSignature('linked', $link($object, null));
checkSignature('linked with empty options', $link($object, ''));

$binaries = Program::fromSource($context, MIX_SOURCE, '-DX')->getBinaries();
checkSignature('exported', $loaded = Program::fromBinaries($context, $binaries));
checkSignature('exported twice', Program::fromBinaries($context, $loaded->getBinaries(), '-DY'));
$classic = new Program($context, $binaries, Program::TYPE_BINARY);
$classic->build('');
checkSignature('exported, by the constructor', $classic);
?>
--EXPECT--
["linked",[],[123]]
["linked with empty options",[],[123]]
["exported",[],[123]]
["exported twice",[],[123]]
["exported, by the constructor",[],[123]]
