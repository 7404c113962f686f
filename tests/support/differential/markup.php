<?php

// A program is written once, and printed twice on the same lines: plainly for the device, and with checks for PHP.
// `@check(...)` is a call of oracle/checks.php in PHP, and only brackets on the device. `@(...)` is `@exact(...)`.

namespace Rindow\OpenCL\Tests\Differential;

/** For where the two texts differ by more than a check. */
function either(string $onDevice, string $inOracle): string
{
    return "\1" . forDevice($onDevice) . "\2" . forOracle($inOracle) . "\3";
}

function forDevice(string $code): string
{
    return preg_replace(['/\x01(.*?)\x02.*?\x03/', '/@\w*\(/'], ['$1', '('], $code);
}

function forOracle(string $code): string
{
    $replacements = [
        '/\x01.*?\x02(.*?)\x03/' => '$1',
        '/@\((\$[\w\x80-\xff]+)(\+\+|--)\)/' => 'stepped($1$2, $1)',
        '/@\(/' => 'exact(',
        '/@(\w+)\(/' => '$1(',
        '/^ *(for|while|do) .*\{$/m' => '$0 tick();',
    ];
    return preg_replace(array_keys($replacements), $replacements, $code);
}

/** A value as PHP code that can be an operand. */
function literal(mixed $value): string
{
    if (is_array($value)) {
        return '[' . implode(', ', array_map(literal(...), $value)) . ']';
    }
    if (is_string($value)) {
        return '"' . addcslashes($value, "\0..\37\"\$@\\\177..\377") . '"';
    }
    $text = $value === PHP_INT_MIN ? 'PHP_INT_MIN' : var_export($value, true);
    return $text[0] === '-' ? "($text)" : $text;
}

function mentions(string $code, string $variable): bool
{
    return preg_match('/\$' . $variable . '\b/', $code) === 1;
}

/** How many more blocks are open after the line than before it. */
function opensBlocks(string $line): int
{
    return (int) str_ends_with($line, '{') - (int) str_starts_with($line, '}');
}

function indented(array $lines): string
{
    $text = '';
    $depth = 0;
    foreach ($lines as $line) {
        $text .= str_repeat('    ', max(0, $depth - (int) str_starts_with($line, '}'))) . "$line\n";
        $depth += opensBlocks($line);
    }
    return $text;
}
