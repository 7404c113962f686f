<?php

// Prints the API reference. It reads the stubs as text, so that signatures appear as they were written.

declare(strict_types=1);

const DOC = '(?<doc>/\*\*(?:(?!\*/).)*\*/\s*)?';

// Types that say more than a signature does. The others are for analysers.
const TELLING_TYPE = '/\'|callable|resource|\{\w+:|\b(Program|SvmBuffer|Value)\b/';

/** A doc comment's sentences, then its telling types. */
function describe(string $comment): string
{
    $text = (string) preg_replace('~^\s*(/\*\*|\*/|\*) ?|\s*\*/\s*$~m', '', $comment);
    $tags = preg_split('/^@/m', $text) ?: [];
    $prose = preg_replace(
        ['/`[^`]*`(*SKIP)(*FAIL)|\$\w+|\bCL_[A-Z0-9_]+\*?|\b(\w+::)?\w+\(\)/', '~docs/(\w+\.md)~'],
        ['`$0`', '[$1]($1)'],
        trim((string) array_shift($tags))
    );
    $types = [];
    foreach (preg_grep(TELLING_TYPE, $tags) ?: [] as $tag) {
        if (preg_match('/^(?:phpstan-)?(?:param (.+) (\$\w+)|return (.+))$/', trim($tag), $part)) {
            $types[] = isset($part[3]) ? "- returns `$part[3]`" : "- `$part[2]`: `$part[1]`";
        }
    }
    return paragraphs((string) $prose, implode("\n", $types));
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

/** What follows a method's name in its signature, with no break inside a parameter. */
function parameters(string $text): string
{
    $text = str_replace('\\Rindow\\OpenCL\\', '', (string) preg_replace(['/,\s+/', '/\n\s*/'], [",\t", ''], $text));
    return strtr($text, " \t", "\0 ");
}

/**
 * One entry for neighbouring methods that have the same signature.
 *
 * @param non-empty-list<array<string>> $methods
 */
function entry(string $class, array $methods): string
{
    ['static' => $static, 'name' => $name, 'rest' => $rest] = $methods[0];
    $signature = strtr(wordwrap($static . $name . parameters($rest), 110, "\n    "), "\0", ' ');
    $lines = array_map(fn (array $method) => "- `$method[name]()`: " . describe($method['doc']), $methods);
    return paragraphs(
        "### $class::" . str_replace('__', '\_\_', implode(', ', array_column($methods, 'name'))),
        "```php\n$signature\n```",
        count($methods) === 1 ? describe($methods[0]['doc']) : implode("\n", str_replace("\n", "\n  ", $lines)),
    );
}

function methods(string $class, string $body): string
{
    $signature = 'public (?<static>static |)function (?<name>\w+)(?<rest>\([^{]*?)\s*\{\}';
    preg_match_all('~' . DOC . $signature . '~s', $body, $found, PREG_SET_ORDER);
    $entries = [];
    $last = null;
    foreach ($found as $method) {
        $form = $method['static'] . parameters($method['rest']);
        $entries[count($entries) - (int) ($form === $last)][] = $method;
        $last = $form;
    }
    return paragraphs(...array_map(fn (array $methods) => entry($class, $methods), $entries));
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
    'The classes are in the namespace `Rindow\OpenCL`. Null for an optional parameter means its default. Methods that'
        . "\nshare an entry have the same parameters and return type. `stubs/` has the exact types of arrays.",
    wordwrap(implode(', ', $index), 120) . '.',
    ...array_values($sections),
), "\n";
