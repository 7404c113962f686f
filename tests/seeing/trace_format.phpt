--TEST--
A trace follows the Trace Event Format, and no two slices of a track overlap
--FILE--
<?php


require __DIR__ . '/../support/trace.php';

$path = scratchDirectory() . '/trace.json';
$pid = json_decode(runTraced($path, 300), true)['pid'];
$slices = traceRecords($path, ['ph' => 'X', 'pid' => $pid]);
$trackNames = array_column(traceRecords($path, ['ph' => 'M', 'name' => 'thread_name', 'pid' => $pid]), 'args', 'tid');
$processes = array_unique(array_column(traceRecords($path), 'pid'));
show([count(traceRecords($path, ['name' => 'affine'])), $processes === [$pid]]);

$nanoseconds = fn (int|float $microseconds) => (int) round(1000 * $microseconds);
usort($slices, fn ($a, $b) => [$a['tid'], $a['ts'], $b['dur']] <=> [$b['tid'], $b['ts'], $a['dur']]);
$faults = ['malformed' => 0, 'on a nameless track' => 0, 'overlapping' => 0];
$ends = [];
foreach ($slices as $slice) {
    $isTyped = is_string($slice['name']) && is_int($slice['tid']);
    $faults['malformed'] += !$isTyped || min($slice['ts'], $slice['dur']) < 0;
    $faults['on a nameless track'] += !isset($trackNames[$slice['tid']]['name']);
    // Viewers stack the slices of a track, so one may lie inside another but not across its end.
    $start = $nanoseconds($slice['ts']);
    $end = $start + $nanoseconds($slice['dur']);
    $open = array_filter($ends[$slice['tid']] ?? [], fn ($earlier) => $earlier > $start);
    $faults['overlapping'] += $open && ($slice['cat'] === 'command' || $end > min($open));
    $ends[$slice['tid']] = [...$open, $end];
}
show($faults);

$build = traceRecords($path, ['cat' => 'build'])[0];
echo "launches lie after the build on the one clock\n";
var_dump(min(array_column(traceRecords($path, ['name' => 'affine']), 'ts')) > $build['ts'] + $build['dur']);
?>
--EXPECT--
[600,true]
{"malformed":0,"on a nameless track":0,"overlapping":0}
launches lie after the build on the one clock
bool(true)
