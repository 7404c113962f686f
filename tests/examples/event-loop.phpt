--TEST--
examples/event-loop.php waits for a kernel in a Revolt event loop
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

if (!is_dir(__DIR__ . '/../../vendor/revolt/event-loop')) {
    exit('skip revolt/event-loop is not installed: run "composer install"');
}
if (PHP_VERSION_ID < 80117 || (PHP_VERSION_ID >= 80200 && PHP_VERSION_ID < 80204)) {
    exit('skip Revolt refuses the fibers of this PHP');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/features.php';

echo implode(runProcess(phpCommand(__DIR__ . '/../../examples/event-loop.php', '--below=2000')));
?>
--EXPECTF--
%A303 primes below 2000
exit 0
