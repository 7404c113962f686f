--TEST--
Real code either translates and builds, or is refused
--EXTENSIONS--
tokenizer
--FILE--
<?php

require __DIR__ . '/../support/closures.php';

$folders = [__DIR__ . '/../support/differential', __DIR__ . '/../support/fuzz'];
[$output, $ending] = runProcess(phpCommand(__DIR__ . '/../support/corpus/main.php', ...$folders));
preg_match_all('/^([a-z ]+): (\d+)$/m', $output, $lines);
$counts = array_combine($lines[1], $lines[2]);
// A corpus in which nothing translated would prove little.
show([$counts['functions'] > 200, $counts['different sources built'] > 2, $counts['refused'] > 500]);
echo $ending === 'exit 0' ? '' : $output, $ending, "\n";
?>
--EXPECT--
[true,true,true]
exit 0
