<?php

// Calls each method of Matrix, Vector and ColumnVector on many arguments, with whichever package has those classes.
// record.php stores the summaries that rubix/tensor gives.

namespace TensorCalls;

use Tensor\{ColumnVector, Matrix, Tensor, Vector};

// rubix/tensor lacks these or computes them otherwise, so decompositions.phpt checks them.
const OWN_TESTS = ['pseudoinverse', 'eig', 'svd', 'lu', 'cholesky'];
const OPERATORS = 'multiply|divide|add|subtract|pow|mod|equal|notEqual|greater|greaterEqual|less|lessEqual';

/** Halves from -4 to 4, so that there are ties, and sums are exact. */
function numbers(int $count, bool $withZeros = false): array
{
    return array_map(fn () => mt_rand(-8, 8) / 2.0 ?: ($withZeros ? 0.0 : 2.5), range(1, $count));
}

function tensors(): array
{
    mt_srand(29);
    $matrix = fn (int $m, int $n, bool $zeros = false) => Matrix::build(array_chunk(numbers($m * $n, $zeros), $n));
    return [
        'square' => $matrix(3, 3),
        'with zeros' => Matrix::build([[0, 2, 1], [3, 0, -1], [0, 0, 4]]),
        'singular' => Matrix::build([[1, 2, 4], [2, 4, 8], [1, 0, 2]]),
        'symmetric' => Matrix::build([[2, 1], [1, 3]]),
        'wide' => $matrix(3, 6),
        'tall' => $matrix(6, 3, true),
        'large' => $matrix(6, 6),
        'one' => Matrix::build([[3]]),
        'no rows' => Matrix::build(),
        'row' => Vector::build([2, -3, 1.5]),
        'row with zero' => Vector::build([1, 0, -2, 4, 3, 3]),
        'long row' => Vector::build(numbers(40)),
        'short row' => Vector::build([2]),
        'empty row' => Vector::build(),
        'column' => ColumnVector::build([-1, 2, 3.5]),
        'column with zero' => ColumnVector::build([1, 0, -2, 4, 3, 3]),
    ];
}

/** Those of tensors.ser. */
function savedTensors(): array
{
    $matrix = Matrix::build([[0.1, -0.0, INF], [1e-310, 5, -7.25]]);
    $results = [$matrix->transpose(), $matrix[1], $matrix->max(), Matrix::build([[4, 2], [2, 2]])->ref()];
    return [$matrix, $matrix, Matrix::build(), Vector::build(), ...$results];
}

function callbacks(string $method): array
{
    $seen = 0;
    return $method === 'map' ? [
        'tanh',
        fn ($x) => $x > 0 ? 1 : -1,
        fn ($x) => 1 / ($x - 2.5),
        fn ($x) => (int) $x * PHP_INT_MAX,
        fn ($x) => strlen("$x"),
        fn ($x) => $x < 3.5 ? $x : throw new \DomainException('Too large'),
        function ($x) use (&$seen) {
            return $x * ++$seen;
        },
    ] : [fn ($a, $b) => $a + $b, fn ($a, $b) => $a / 2 - $b, 'max', fn ($a, $b) => $a + strlen("$b")];
}

function argumentsFor(string $method, \ReflectionParameter $parameter, array $tensors): array
{
    $type = ltrim((string) $parameter->getType(), '?');
    $name = $parameter->name;
    return match (true) {
        $type === 'callable' => callbacks($method),
        $name === 'index' => [-1, 0, 2, 7],
        $name === 'values' => [1],
        $type === 'int' => [-1, 0, 1, 2, 3],
        $name === 'q' => [-0.5, 0.0, 0.3, 0.5, 0.99, 1.5],
        $type === 'float' => [-1.5, 0.0, 1.0, 2.0, 3.0, 10.0],
        $type === 'array' && $name === 'a' => [[], [[1, '2.5'], ['x' => true, 'y' => 4]], [1, '2.5', false]],
        $type === 'array' => [[], ['x' => 1, 'y' => 2.5]],
        $name === 'mean' => [null, $tensors['column'], $tensors['column with zero']],
        class_exists($type) => array_filter($tensors, fn ($each) => $each instanceof $type),
        default => [...$tensors, 2, 0, -1.5, '2', null, [1]],
    };
}

/** Adds the numbers of a result to a list, and returns the rest of it as text. */
function describe(mixed $result, array &$numbers): string
{
    if (is_float($result) || is_int($result)) {
        $numbers[] = is_finite($result) ? $result : 0;
        return is_finite($result) ? '#' : "$result";
    }
    if ($result instanceof Tensor) {
        return $result::class . $result->shapeString() . describe($result->asArray(), $numbers);
    }
    if (!is_array($result) && !is_object($result)) {
        return var_export($result, true);
    }
    $text = '[';
    foreach (is_iterable($result) ? $result : (array) $result as $key => $part) {
        $text .= "$key:" . describe($part, $numbers);
    }
    return "$text]";
}

/** For these, rubix/tensor fails by accident, or keeps what is no tensor. */
function isUndefined(string $method, Tensor $tensor, array $arguments): bool
{
    $isEmpty = $tensor->size() === 0;
    $b = $arguments[0] ?? null;
    return match (true) {
        $method === 'quick' => $b !== [],
        $method === 'build' => $b !== [] && is_array($b[0]) !== $tensor instanceof Matrix,
        $method === 'reshape' => min($arguments) < 0,
        $method === 'quantile' => $tensor instanceof Vector ? $tensor->size() < 2 : $tensor->n() < 2,
        in_array($method, ['median', 'reciprocal', 'log', 'augmentLeft', 'augmentRight'], true) => $isEmpty,
        default => $tensor instanceof Matrix && $b instanceof ColumnVector && $tensor->n() === 1
            && preg_match('/^(' . OPERATORS . ')Vector$/', $method),
    };
}

/** Yields the method, the call, and the text and the numbers of its result. */
function outcomes(array $methods): \Generator
{
    $tensors = tensors();
    foreach ($methods as $qualified) {
        [$class, $method] = explode('::', $qualified);
        $reflection = new \ReflectionMethod("Tensor\\$class", $method);
        $receivers = array_filter($tensors, fn ($each) => $each::class === "Tensor\\$class");
        foreach ($reflection->isStatic() ? array_slice($receivers, 0, 1) : $receivers as $name => $tensor) {
            $calls = ["$name: " => []];
            foreach ($reflection->getParameters() as $parameter) {
                [$shorter, $calls] = [$calls, []];
                foreach ($shorter as $call => $arguments) {
                    foreach (argumentsFor($method, $parameter, $tensors) as $key => $argument) {
                        $calls["$call$parameter->name=$key "] = [...$arguments, $argument];
                    }
                }
            }
            foreach ($calls as $call => $arguments) {
                if (isUndefined($method, $tensor, $arguments)) {
                    continue;
                }
                srand(7);
                $numbers = [];
                try {
                    $result = $tensor->$method(...$arguments);
                } catch (\Throwable $e) {
                    $result = $e::class;
                }
                yield [$qualified, $call, describe($result, $numbers), $numbers];
            }
        }
    }
}

/** For each method: how many calls, a hash of all but the numbers, and a weighted sum of those. */
function summaries(array $methods): array
{
    $summaries = [];
    foreach (outcomes($methods) as [$method, $call, $text, $numbers]) {
        [$calls, $hash, $sum] = $summaries[$method] ?? [0, '', 0.0];
        foreach ($numbers as $at => $number) {
            $sum += asinh($number) * (2 + sin($at + 100 * $calls));
        }
        $summaries[$method] = [$calls + 1, hash('crc32b', "$hash$call$text"), $sum];
    }
    return $summaries;
}

function publicMethods(): array
{
    $methods = [];
    foreach (['Matrix', 'Vector', 'ColumnVector'] as $class) {
        foreach (array_diff(get_class_methods("Tensor\\$class"), ['__construct', ...OWN_TESTS]) as $method) {
            $methods[] = "$class::$method";
        }
    }
    return $methods;
}
