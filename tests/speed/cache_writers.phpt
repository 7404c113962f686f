--TEST--
Processes that write, read and delete one cache entry at once all get the right result
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

$directory = scratchDirectory() . '/made/on/demand';
$script = 'require $argv[1];' . <<<'PHP'
    for ($i = 0; $i < 8; $i++) {
        $context = Rindow\OpenCL\Context::create();
        if ($i % 2 === 1) {
            @array_map('unlink', preg_grep('/program-\d+$/', glob("$argv[2]/*")));
        }
        $results[] = implode(',', scaled(Rindow\OpenCL\Program::fromSource($context, SPEED_SOURCE)));
    }
    show(array_count_values($results));
    PHP;
$options = extensionOptions(['cache' => '1', 'cache_dir' => $directory]);
$command = phpCommand(...$options, ...['-r', $script, __DIR__ . '/../support/speed.php', $directory]);

$writers = [];
foreach (range(1, 3) as $writer) {
    $writers[] = [proc_open($command, [1 => ['pipe', 'w']], $pipes), $pipes[1]];
}
foreach ($writers as [$process, $output]) {
    echo stream_get_contents($output), 'exit ', proc_close($process), "\n";
}
show(preg_replace('/\d+/', 'N', array_slice(scandir($directory), 2)));
?>
--EXPECT--
{"12,14,16":8}
exit 0
{"12,14,16":8}
exit 0
{"12,14,16":8}
exit 0
["program-N"]
