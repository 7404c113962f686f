--TEST--
Xdebug changes nothing
--SKIPIF--
<?php

require __DIR__ . '/../support/closures.php';

if (zendExtensionOptions('xdebug', 'xdebug') === null) {
    exit('skip this PHP has no Xdebug');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/closures.php';

$starter = scratchDirectory() . '/coverage.php';
file_put_contents($starter, '<?php xdebug_start_code_coverage(XDEBUG_CC_UNUSED | XDEBUG_CC_DEAD_CODE);');
foreach (['debug' => '', 'develop' => '', 'coverage' => $starter] as $mode => $prepended) {
    $settings = ['xdebug.mode' => $mode, 'xdebug.start_with_request' => 'no', 'auto_prepend_file' => $prepended];
    showClosureUser($mode, [...zendExtensionOptions('xdebug', 'xdebug'), ...iniOptions($settings)]);
}
?>
--EXPECT--
debug: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
develop: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
coverage: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
