<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{Buffer, CommandQueue, DType};
use RuntimeException;

/** Times plain loops in a child process, since the JIT can only be switched on when PHP starts. */
final class PlainPhp
{
    private const NO_JIT = 3;

    /** The seconds that $workload would take, from a smaller one that is checked. Null if there is no JIT. */
    public static function seconds(CommandQueue $queue, Workload $workload): ?float
    {
        $smaller = $workload->scale === Scale::Quick ? $workload : new ($workload::class)(Scale::Php);
        $output = self::run(__DIR__ . '/plain.php', $smaller->name(), $smaller->scale->value);
        if ($output === null) {
            return null;
        }
        [$seconds, $result] = explode(' ', substr((string) strrchr($output, "\n"), 1));
        $dtype = $smaller->output()->holdsInts() ? DType::int32 : DType::float32;
        $result = Buffer::fromString($queue->getContext(), base64_decode($result), $dtype);
        (new Contest($queue, $smaller))->check('plain PHP', $result, $smaller->groups()[0]);
        return (float) $seconds * $workload->work() / $smaller->work();
    }

    /** Ends a child that has no JIT. */
    public static function requireJit(): void
    {
        if (!function_exists('opcache_get_status') || !((opcache_get_status(false) ?: [])['jit']['on'] ?? false)) {
            exit(self::NO_JIT);
        }
    }

    /** What a script prints when it runs with the JIT. Null if there is no JIT. */
    public static function run(string $script, string ...$arguments): ?string
    {
        $settings = [
            // conda-forge's PHP pads it with NUL bytes.
            'extension_dir="' . rtrim((string) ini_get('extension_dir'), "\0") . '"',
            'zend_extension=opcache',
            'opcache.enable_cli=1',
            'opcache.file_update_protection=0',
            'opcache.jit=tracing',
            'opcache.jit_buffer_size=64M',
            'memory_limit=-1',
        ];
        $options = array_map(fn (string $setting): string => "-d$setting", $settings);
        $command = [PHP_BINARY, '-n', ...$options, $script, ...array_values($arguments)];
        $file = tmpfile() ?: throw new RuntimeException('no temporary file can be made');
        $child = proc_open($command, [1 => $file, 2 => $file], $pipes)
            ?: throw new RuntimeException('PHP cannot be started');
        $status = proc_close($child);
        rewind($file);
        $output = (string) stream_get_contents($file);
        return match ($status) {
            0 => $output,
            self::NO_JIT => null,
            default => throw new RuntimeException('plain PHP failed: ' . trim($output)),
        };
    }
}
