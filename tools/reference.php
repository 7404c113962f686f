<?php

// Prints the API reference. It reads the stubs as text, so that signatures appear as they were written.

declare(strict_types=1);

const DOC = '(?<doc>/\*\*(?:(?!\*/).)*\*/\s*)?';

/** A doc comment's sentences, then the types that PHP's own syntax cannot express. */
function describe(string $comment): string
{
    $prose = $types = [];
    foreach (explode("\n", (string) preg_replace('~^\s*(/\*\*|\*/|\*) ?|\s*\*/\s*$~m', '', $comment)) as $line) {
        if (preg_match('/^@(?:phpstan-)?param (.+) (\$\w+)$/', $line, $tag)) {
            $types[] = "- `$tag[2]`: `$tag[1]`";
        } elseif (preg_match('/^@(?:phpstan-)?return (.+)$/', $line, $tag)) {
            $types[] = "- returns `$tag[1]`";
        } elseif (!str_starts_with($line, '@')) {
            $prose[] = preg_replace('/`[^`]*`|(\$\w+|\bCL_[A-Z0-9_]+\*?|\b\w+\(\))/', '`$0`', $line);
        }
    }
    return paragraphs(str_replace('``', '`', trim(implode("\n", $prose))), implode("\n", $types));
}

function paragraphs(string ...$parts): string
{
    return implode("\n\n", array_filter($parts));
}

function constants(string $body): string
{
    preg_match_all('/public const (\w+) = ([^;]+);/', $body, $found, PREG_SET_ORDER);
    $list = wordwrap(implode(', ', array_map(fn (array $constant) => "`$constant[1]`=$constant[2]", $found)), 120);
    return $found === [] ? '' : "Constants:\n$list.";
}

function methods(string $class, string $body): string
{
    $signature = '(?<signature>public (?:static )?function (?<name>\w+)\([^{]*?)\s*\{\}';
    preg_match_all('~' . DOC . $signature . '~s', $body, $found, PREG_SET_ORDER);
    return paragraphs(...array_map(fn (array $method) => paragraphs(
        "### $class::" . str_replace('__', '\_\_', $method['name']),
        "```php\n" . str_replace("\n    ", "\n", $method['signature']) . "\n```",
        describe($method['doc']),
    ), $found));
}

$root = dirname(__DIR__);
$index = $sections = [];
foreach ([...glob("$root/stubs/*.stub.php") ?: [], ...glob("$root/stubs/*/*.stub.php") ?: []] as $path) {
    $stub = (string) file_get_contents($path);
    $head = '(?<head>(?:final |abstract )?class (?<name>\w+)[^\n]*)\n\{(?<body>.*)';
    if (!preg_match('~namespace Rindow.OpenCL.?(?<space>\w*);\s*(?:use [^;]+;\s*)*' . DOC . "$head~s", $stub, $class)) {
        throw new RuntimeException("$path declares no class");
    }
    $name = ltrim("$class[space]\\$class[name]", '\\');
    $index[$name] = "[$name](#" . strtolower($class['space'] . $class['name']) . ')';
    $sections[$name] = paragraphs(
        "## $name",
        "`$class[head]`",
        describe($class['doc']),
        constants($class['body']),
        methods($class['name'], $class['body']),
    );
}
ksort($index, SORT_STRING | SORT_FLAG_CASE);
ksort($sections, SORT_STRING | SORT_FLAG_CASE);

echo paragraphs(
    '# API reference',
    '<!-- tools/reference writes this page from stubs/. -->',
    'The classes are in the namespace `Rindow\OpenCL`. Null for an optional parameter means its default.',
    wordwrap(implode(', ', $index), 120) . '.',
    ...array_values($sections),
), "\n";
