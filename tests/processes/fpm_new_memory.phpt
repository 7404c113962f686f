--TEST--
New memory never shows the bytes of an earlier request, however it is first used
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';
Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
?>
--FILE--
<?php

require __DIR__ . '/../support/fpm.php';

$script = __DIR__ . '/../support/scripts/new_memory.php';
// With this, glibc fills each block that it gives out, so one that is left as it came always shows.
$fpm = new Rindow\OpenCL\Tests\Fpm(variables: ['MALLOC_PERTURB_' => '172']);
echo $fpm->request($script, ['leave' => 1])['body'], $fpm->request($script)['body'];
?>
--EXPECT--
left
looked
