--TEST--
A session keeps an array, though PHP writes it after the extension has ended the request
--EXTENSIONS--
session
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$settings = ['session.save_path' => scratchDirectory(), 'session.use_cookies' => '0', 'session.cache_limiter' => ''];
$start = 'require SUPPORT . "/arrays.php"; session_id("arrays"); session_start();';
showChild($start . '$_SESSION["sum"] = arrayOf([1, 2]) + 1;', settings: $settings);
showChild($start . '$_SESSION["sum"] += 1; show($_SESSION["sum"]); $_SESSION["sum"][0] = 9;', settings: $settings);
showChild($start . 'show($_SESSION);', settings: $settings);
?>
--EXPECT--
 (exit 0)
[3,4] (exit 0)
{"sum":[9,4]} (exit 0)
