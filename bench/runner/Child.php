<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** A process that has run to a good end. */
final class Child
{
    private const PATIENCE_SECONDS = 1200;

    private function __construct(public readonly string $output, public readonly float $seconds)
    {
    }

    /**
     * @param list<string> $command
     * @param array<string, string> $environment
     */
    public static function run(array $command, array $environment = []): self
    {
        $watch = new Stopwatch();
        [$output, $ending] = runProcess($command, self::PATIENCE_SECONDS, $environment);
        return $ending === 'exit 0'
            ? new self($output, $watch->seconds())
            : throw new RuntimeException("$command[0] ended with $ending: " . trim($output));
    }

    public static function python(string $python, string $script, string ...$arguments): self
    {
        return self::run([$python, '-B', $script, ...array_values($arguments)]);
    }

    /** The JSON on the line that starts with "= ", since a driver may print lines of its own. */
    public static function answerIn(string $output): mixed
    {
        return preg_match('/^= (.*)$/m', $output, $line)
            ? json_decode($line[1], true, flags: JSON_THROW_ON_ERROR)
            : throw new RuntimeException('a process gave no answer: ' . trim($output));
    }
}
