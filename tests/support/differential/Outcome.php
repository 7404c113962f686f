<?php

namespace Rindow\OpenCL\Tests\Differential;

/** What came of a launch, in PHP or on the device. */
final class Outcome
{
    /**
     * @param array<string, list<mixed>> $buffers those that the kernel may write
     * @param array<string, string> $errors messages by "Class at line N"; from the oracle, all that may be reported
     * @param ?string $harm what the launch did outside its memory
     */
    public function __construct(
        public readonly array $buffers = [],
        public readonly array $errors = [],
        public readonly ?string $harm = null,
    ) {
    }

    /** @param string $path the file of the kernel */
    public static function errorsOf(\Throwable $error, string $path): array
    {
        $place = $error->getFile() === $path ? "line {$error->getLine()}" : $error->getFile();
        return [$error::class . " at $place" => $error->getMessage()];
    }

    /** Opcache removes arithmetic whose result is not used, and its overflow with it. */
    public function errorsMayVanish(): bool
    {
        return ini_get('opcache.enable_cli') && preg_grep('/^ArithmeticError/', array_keys($this->errors));
    }

    /** @return ?array{string, string} the kind of difference from the oracle's outcome, and the details */
    public function differenceFrom(self $expected, bool $doubles, bool $signedZeros): ?array
    {
        if ($this->harm !== null) {
            return ['harm', $this->harm];
        }
        // The generator does not keep track of this rule, which tests/closures/references.phpt covers.
        if (str_contains((string) current($this->errors), 'is passed by reference, so until that call ends')) {
            return null;
        }
        if ($this->errors || $expected->errors) {
            $kind = preg_replace('/ at line \d+/', '', key($this->errors) . ' for ' . key($expected->errors));
            // A refusal is the same whatever PHP makes of the program.
            $kind = str_contains($kind, 'Translation') ? current($this->errors) : $kind;
            return array_intersect_key($this->errors, $expected->errors)
                ? null
                : [$kind, "PHP: {$expected->describeErrors()}\ndevice: {$this->describeErrors()}"];
        }
        foreach ($expected->buffers as $name => $values) {
            $tolerance = $name === 'rough' ? ($doubles ? 1e-12 : 1e-5) : 0.0;
            foreach ($values as $index => $value) {
                $actual = $this->buffers[$name][$index];
                if (!self::agree($value, $actual, $tolerance) && ($signedZeros || $value !== $actual)) {
                    $both = 'PHP: ' . literal($values) . "\ndevice: " . literal($this->buffers[$name]);
                    return ['values', "\${$name}[$index] differs\n$both"];
                }
            }
        }
        return null;
    }

    private function describeErrors(): string
    {
        $errors = array_map(fn ($place) => "$place ({$this->errors[$place]})", array_keys($this->errors));
        return implode(', or ', $errors) ?: 'no error';
    }

    private static function agree(mixed $expected, mixed $actual, float $tolerance): bool
    {
        if (!is_float($expected)) {
            return $expected === $actual;
        }
        return pack('e', $expected) === pack('e', $actual)
            || is_nan($expected) && is_nan($actual)
            || is_finite($expected) && abs($expected - $actual) < $tolerance * max(1, abs($expected));
    }
}
