<?php

// Prints a Markdown table, a row at a time.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Throwable;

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
    try {
        printRow($title, ...$measure());
        return true;
    } catch (Throwable $e) {
        printRow($title, 'FAILED');
        fwrite(STDERR, "$title: {$e->getMessage()} ({$e->getFile()}:{$e->getLine()})\n");
        return false;
    }
}
