<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use InvalidArgumentException;

/**
 * Reads --name=value and --flag arguments. Unlike getopt(), it refuses what it does not know.
 *
 * @param array<string> $arguments
 * @param array<string, bool|int|string> $defaults false for a flag, an int for a positive number, or a string
 * @return array<string, mixed>
 */
function options(array $arguments, array $defaults): array
{
    $options = $defaults;
    foreach ($arguments as $argument) {
        $parts = explode('=', $argument, 2);
        [$flag, $value] = [$parts[0], $parts[1] ?? null];
        $name = substr($flag, 2);
        if (!str_starts_with($flag, '--') || !isset($defaults[$name])) {
            $known = '--' . implode(', --', array_keys($defaults));
            throw new InvalidArgumentException("Unknown option $flag. The options are $known");
        }
        $options[$name] = match (gettype($defaults[$name])) {
            'boolean' => $value === null ?: throw new InvalidArgumentException("$flag takes no value"),
            'integer' => preg_match('/^[1-9]\d{0,17}$/D', $value ?? '')
                ? (int) $value
                : throw new InvalidArgumentException("$flag must be a positive whole number, as in $flag=10"),
            default => $value ?? throw new InvalidArgumentException("$flag needs a value, as in $flag=..."),
        };
    }
    return $options;
}

/**
 * The options of this process, each with the type of its default.
 *
 * @param array<string, bool|int|string> $defaults
 * @return array<string, __benevolent<bool|int|string>>
 */
function commandLine(array $defaults): array
{
    /** @var list<string> $arguments */
    $arguments = $_SERVER['argv'] ?? [];
    /** @var array<string, bool|int|string> */
    return options(array_slice($arguments, 1), $defaults);
}
