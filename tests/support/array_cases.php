<?php

require_once __DIR__ . '/arrays.php';

const ARRAY_CASES = __DIR__ . '/scripts/array_cases.php';

/**
 * Runs ARRAY_CASES in a new PHP with these settings of the extension.
 *
 * @return array{array, int} the outcomes by their kind and name, and how many programs were built
 */
function runArrayCases(array $settings, array $environment = []): array
{
    $trace = scratchDirectory() . '/trace.json';
    $command = phpCommand(...extensionOptions($settings + ['trace' => $trace]), ...[ARRAY_CASES]);
    [$output, $ending] = runProcess($command, null, $environment);
    $outcomes = $ending === 'exit 0' ? json_decode($output, true) : null;
    return [$outcomes ?? throw new RuntimeException("$ending: $output"), compilationsIn($trace)['builds']];
}
