<?php

// Makes and reads trace files.

require_once __DIR__ . '/common.php';

/** Runs scripts/traced.php with a trace to $path, and returns what it printed. */
function runTraced(string $path, int $launches): string
{
    $arguments = [...extensionOptions(['trace' => $path]), __DIR__ . '/scripts/traced.php', (string) $launches];
    return runProcess(phpCommand(...$arguments))[0];
}

/** The records of a trace whose fields have the given values. */
function traceRecords(string $path, array $fields = []): array
{
    $records = json_decode(file_get_contents($path), true, flags: JSON_THROW_ON_ERROR);
    $matches = fn (array $record) => array_intersect_key($record, $fields) == $fields;
    return array_values(array_filter($records, $matches));
}
