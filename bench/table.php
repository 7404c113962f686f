<?php

// Chooses the rows of a Markdown table, and prints it, a row at a time.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use InvalidArgumentException;
use Throwable;

/**
 * @param string $only one name, or names and shell patterns with commas between them
 * @param list<string> $known
 * @return list<string>
 */
function chosenRows(string $only, array $known): array
{
    $names = [];
    foreach (in_array($only, $known, true) ? [$only] : array_filter(explode(',', $only)) as $pattern) {
        $names[] = array_filter($known, fn (string $name): bool => fnmatch($pattern, $name))
            ?: throw new InvalidArgumentException("There is no row '$pattern'. There are: " . implode(',', $known));
    }
    return array_values(array_unique(array_merge(...$names)));
}

function printRow(string ...$cells): void
{
    echo '| ', implode(' | ', $cells), " |\n";
}

function printHeader(string ...$titles): void
{
    echo "\n";
    printRow(...$titles);
    echo str_repeat('|---', count($titles)), "|\n";
}

/**
 * Prints the cells that $measure returns, or why it failed, and tells whether it succeeded.
 *
 * @param Closure(): list<string> $measure
 */
function tryRow(string $title, Closure $measure): bool
{
    return tryRows($title, fn (): array => [[$title, ...$measure()]]);
}

/**
 * The same for several whole rows.
 *
 * @param Closure(): array<list<string>> $measure
 */
function tryRows(string $title, Closure $measure): bool
{
    try {
        foreach ($measure() as $cells) {
            printRow(...$cells);
        }
        return true;
    } catch (Throwable $e) {
        printRow($title, 'FAILED');
        fwrite(STDERR, "$title: {$e->getMessage()} ({$e->getFile()}:{$e->getLine()})\n");
        return false;
    }
}
