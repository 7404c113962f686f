--TEST--
A worker of a default php-fpm pool, with no PATH, no home and no privileges, compiles a new kernel
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/fpm.php';

Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
skipWithoutExtensions('posix');
// Root's own folders may hold the driver.
$probe = 'posix_setuid(posix_getpwnam("nobody")["uid"]); new Rindow\OpenCL\PlatformList();';
skipUnless(runProcess(phpCommand('-r', $probe))[1] === 'exit 0', 'driver that other users can read');
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Fpm;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/fpm.php';

$directory = scratchDirectory();
chmod($directory, 0755);
copy(__DIR__ . '/../support/scripts/new_kernel.php', "$directory/kernel.php");
file_put_contents("$directory/who.php", '<?php echo json_encode([getenv("PATH"), is_writable("/")]);');
$fpm = new Fpm(user: posix_geteuid() === 0 ? 'nobody' : null);
foreach (['who', 'kernel', 'kernel', 'who'] as $page) {
    echo $fpm->request("$directory/$page.php")['body'], "\n";
}
show($fpm->lostWorkers());
?>
--EXPECT--
[false,false]
42
42
[false,false]
0
