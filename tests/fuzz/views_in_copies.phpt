--TEST--
Sub-buffers and images over buffers work in the commands where PoCL 3.1 crashes on them
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, Image};

require __DIR__ . '/../support/common.php';
$context = Context::create();
$queue = new CommandQueue($context);
$part = fn (string $bytes) => Buffer::fromString($context, str_repeat('-', 4096) . $bytes)->subBuffer(4096);

$target = $part('........');
$target->copyRect($queue, $part('abcdefgh'), [2, 2], [1], [0], 4, 0, 3);
show($target->readString($queue));

$row = Image::fromBuffer(Buffer::fromString($context, '............'), [3]);
foreach ([new Image($context, [3]), $row] as $image) {
    $image->fill($queue, array_map(fn ($letter) => ord($letter) / 255, ['w', 'x', 'y', 'z']));
    $image->copyFromBuffer($queue, $part('abcdefgh'), [1], [2], 4);
    $image->copyToBuffer($queue, $target = $part('............'), [2], [1], 4);
    show($target->readString($queue));
}
?>
--EXPECT--
"bc.fg..."
"....wxyzefgh"
"....wxyzefgh"
