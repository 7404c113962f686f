<?php

// What the tests of ClosureKernel share.

use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, DType};

require_once __DIR__ . '/features.php';

function queue(): CommandQueue
{
    return CommandQueue::shared();
}

function bufferOf(array $values, int $dtype = DType::int64): Buffer
{
    return Buffer::fromArray(queue()->getContext(), $values, $dtype);
}

function zeroed(int $length, int $dtype = DType::int64): Buffer
{
    return bufferOf(array_fill(0, $length, $dtype === DType::bool ? false : 0), $dtype);
}

/** Launches a kernel whose parameter $out takes $length results, and returns those. */
function resultsOf(ClosureKernel|Closure $kernel, int $length, array $args = [], int $dtype = DType::int64): array
{
    $kernel = $kernel instanceof Closure ? new ClosureKernel($kernel) : $kernel;
    $kernel->run(queue(), 1, $args + ['out' => $out = zeroed($length, $dtype)]);
    return $out->toArray(queue());
}

/** Runs a closure on the device and in PHP itself, and prints where the Buffers that it writes differ. */
function compareWithPhp(
    string $label,
    Closure $closure,
    int|array $global,
    array $args,
    int|array|null $local = null,
    int|array|null $offset = null,
    float $tolerance = 0.0
): void {
    $kernel = new ClosureKernel($closure);
    $plain = array_map(fn ($value) => $value instanceof Buffer ? $value->toArray(queue()) : $value, $args);
    $expected = $kernel->simulate($global, $plain, $local, $offset);
    $kernel->run(queue(), $global, $args, $local, $offset);
    $changed = 0;
    $differences = [];
    $buffers = array_filter($args, fn ($value) => $value instanceof Buffer);
    foreach (array_intersect_key($expected, $buffers) as $name => $row) {
        foreach ($args[$name]->toArray(queue()) as $index => $actual) {
            $wanted = is_float($actual) ? (float) $row[$index] : $row[$index];
            $changed += (int) ($wanted !== $plain[$name][$index]);
            $isClose = $tolerance > 0 && is_finite($wanted)
                && abs($actual - $wanted) <= $tolerance * max(1, abs($wanted));
            // As text, NAN equals itself and -0.0 differs from 0.0.
            [$actual, $wanted] = [var_export($actual, true), var_export($wanted, true)];
            if ($actual !== $wanted && !$isClose) {
                $differences[] = "\${$name}[$index] is $actual, not $wanted";
            }
        }
    }
    $verdict = $changed > 0 ? 'as in PHP' : 'nothing was written';
    echo "$label: ", implode('; ', array_slice($differences, 0, 8)) ?: $verdict, "\n";
}

/** Like fails(), with the text of the line that the exception points to. */
function failsAt(callable $call): void
{
    $error = thrownBy($call);
    fails(fn () => $error && throw $error);
    if ($error !== null) {
        // run-tests.php keeps the file until the test ends.
        echo '    at ', trim(file($error->getFile())[$error->getLine() - 1]), "\n";
    }
}

/** Launches a kernel and waits for it. */
function runAndFinish(ClosureKernel $kernel, mixed ...$arguments): void
{
    $kernel->run(queue(), ...$arguments);
    queue()->finish();
}

/** How many translations and builds a trace holds. */
function compilationsIn(string $trace): array
{
    $text = file_get_contents($trace);
    $count = fn (string $name) => preg_match_all("/\"name\": ?\"$name\"/", $text);
    return ['translations' => $count('translate'), 'builds' => $count('build')];
}

/** Runs scripts/closure_user.php, or a copy of it, in a new PHP with the given options, and prints what came of it. */
function showClosureUser(string $label, array $options, string $script = __DIR__ . '/scripts/closure_user.php'): void
{
    [$output, $ending] = runProcess(phpCommand(...$options, ...[$script]));
    echo "$label: ", strtr(trim($output), ["\n" => '; ']), " ($ending)\n";
}

/** The options that load a Zend extension into a new PHP, or null if it is not installed. */
function zendExtensionOptions(string $name, string $file): ?array
{
    $path = ini_get('extension_dir') . "/$file." . PHP_SHLIB_SUFFIX;
    return extension_loaded($name) ? [] : (is_file($path) ? ['-d', "zend_extension=$path"] : null);
}
