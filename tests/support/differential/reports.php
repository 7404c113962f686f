<?php

// Makes a failure small, and into a script that repeats it.

namespace Rindow\OpenCL\Tests\Differential;

/** Cuts runs of statements and whole blocks, long runs first, for as long as the program still fails. */
function shrink(Program $program, callable $stillFails): void
{
    foreach ([16, 4, 1, 1] as $atLeast) {
        foreach (Program::PARTS as $part) {
            for ($first = count($program->$part) - 1; $first >= 0; $first--) {
                $length = balancedLength(array_slice($program->$part, $first), $atLeast);
                $smaller = clone $program;
                if ($length > 0 && array_splice($smaller->$part, $first, $length) && $stillFails($smaller)) {
                    $program = $smaller;
                }
                $first -= $length > 0 ? $atLeast - 1 : 0;
            }
        }
    }
}

/** How many of the first lines, and $atLeast that many, close every block that they open and no other; or 0. */
function balancedLength(array $lines, int $atLeast): int
{
    $depth = 0;
    foreach ($lines as $number => $line) {
        if ($depth === 0 && str_starts_with($line, '}')) {
            break;
        }
        // To leave out a `return` can be a fatal error.
        if ($depth === 0 && str_starts_with($line, 'return') && $line !== 'return;') {
            break;
        }
        if (($depth += opensBlocks($line)) === 0 && $number + 1 >= $atLeast) {
            return $number + 1;
        }
    }
    return 0;
}

/** What follows the kernel's text in a script that repeats the launch. */
function launchScript(Source $source, Launch $launch): string
{
    $classes = '\Rindow\OpenCL';
    $arguments = '';
    foreach ($launch->argumentsOf($source) as $name => $value) {
        $arguments .= "    '$name' => " . match (true) {
            !$value instanceof Memory => literal($value),
            $value->localShape !== null
                => "$classes\\LocalMemory::of(" . literal($value->localShape) . ", $classes\\DType::$value->dtype)",
            default => '$buffer(' . literal($value->values) . ", $classes\\DType::$value->dtype)",
        } . ",\n";
    }
    $precision = $source->precision() === null ? 'null' : "$classes\\DType::{$source->precision()}";
    [$global, $local, $offset, $gain, $captured, $checked] = array_map(literal(...), [
        $launch->global, $launch->local, $launch->offset, $launch->gain, $launch->captured, $source->setting->checked,
    ]);
    return <<<PHP
        \$queue = $classes\\CommandQueue::shared();
        \$buffer = fn (\$values, \$dtype) => $classes\\Buffer::fromArray(\$queue->getContext(), \$values, \$dtype);
        \$arguments = [
        $arguments];
        \$host = new {$source->hostClass()}();
        \$host->gain = $gain;
        \$kernel = new $classes\\ClosureKernel(\$host->kernel($captured), $precision, $checked);
        \$kernel->run(\$queue, $global, \$arguments, $local, $offset);
        foreach (array_filter(\$arguments, fn (\$value) => \$value instanceof $classes\\Buffer) as \$name => \$each) {
            echo "\$name: ", implode(', ', \$each->toArray(\$queue)), "\\n";
        }

        PHP;
}
