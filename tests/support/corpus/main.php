<?php

// Puts the code in the given folders through the translator. See tools/translate-corpus.

namespace Rindow\OpenCL\Tests\Corpus;

use Rindow\OpenCL\{BuildException, ClosureKernel, DType, Program, TranslationException};

require __DIR__ . '/../closures.php';
require __DIR__ . '/Corpus.php';
require __DIR__ . '/Values.php';

const PATIENCE_IN_SECONDS = 60;

ini_set('memory_limit', '2G');
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
// getSource() does not know the device.
$precision = hasFeature('double precision') ? null : DType::float32;
$values = new Values();
$counts = ['functions' => 0, 'attempts' => 0, 'translated' => 0, 'refused' => 0, 'bad arguments' => 0];
$sources = $refusals = $times = $failures = [];

foreach ((new Corpus(array_slice($argv, 1)))->closures($values) as $place => $closure) {
    $counts['functions']++;
    for ($style = 0; $style < Values::STYLES; $style++) {
        $arguments = $values->arguments($closure, $style);
        $counts['attempts']++;
        // A hang ends the process.
        set_time_limit(PATIENCE_IN_SECONDS);
        $start = hrtime(true);
        try {
            $sources[(new ClosureKernel($closure, $precision))->getSource($arguments)] ??= $place;
            $counts['translated']++;
        } catch (TranslationException $e) {
            $counts['refused']++;
            $reason = preg_replace('/\$[\w>-]+|[\w\\\\:]+\(\)/', '…', strtok($e->getMessage(), ';'));
            $refusals[$reason] = ($refusals[$reason] ?? 0) + 1;
        } catch (\Throwable $e) {
            str_starts_with($e->getMessage(), ClosureKernel::class . '::getSource(): ')
                ? $counts['bad arguments']++
                : $failures[] = "$place: " . $e::class . ": {$e->getMessage()}";
        }
        $times[$place] = max($times[$place] ?? 0, (hrtime(true) - $start) / 1e6);
    }
}

set_time_limit(0);
$built = 0;
if ($precision !== null) {
    // Even at float32, a source for no device computes in double what comes from ints alone.
    $sources = array_filter($sources, fn (string $text) => !preg_match('/\bdouble\b/', $text), ARRAY_FILTER_USE_KEY);
}
foreach ($sources as $source => $place) {
    try {
        Program::fromSource(queue()->getContext(), $source);
        $built++;
    } catch (BuildException $e) {
        $failures[] = "$place: {$e->getMessage()}";
    }
}

foreach ($counts + ['different sources built' => $built] as $what => $count) {
    echo "$what: $count\n";
}
arsort($times);
arsort($refusals);
echo "The slowest:\n";
foreach (array_slice($times, 0, 3) as $place => $milliseconds) {
    printf("%9.1f ms %s\n", $milliseconds, $place);
}
echo "The commonest refusals:\n";
foreach (array_slice($refusals, 0, 15) as $reason => $count) {
    printf("%9d %s\n", $count, $reason);
}
foreach (array_unique($failures) as $failure) {
    echo "FAILED $failure\n";
}
printf("%d passed, %d failed, 0 skipped\n", $counts['attempts'] - count($failures), count($failures));
exit($failures ? 1 : 0);
