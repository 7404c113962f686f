<?php

namespace Rindow\OpenCL\Tests\Differential;

use Rindow\OpenCL\{DeviceArray, TranslationException};

use function Rindow\OpenCL\Tests\Fuzz\pick;

require_once __DIR__ . '/prelude.php';

/** Compares map() with PHP, in values and errors, on programs with records, lists that grow, objects and strings. */
final class PlainTrial
{
    public const PROGRAMS = CallbackTrial::PROGRAMS;
    /** Seeds from here on stand for such programs. */
    public const FIRST_SEED = 1_000_000_000;
    private const ELEMENTS = 12;
    private const LIMITS = '/^A (kernel|private array) has at most|cannot grow past|a key below|the same object/';

    private array $counts = ['programs' => 0, 'failures' => 0, 'results' => 0, 'errors' => 0, 'left out' => 0];

    public function __construct(private readonly string $directory)
    {
    }

    /** @return array<string, int> */
    public function run(int $seed): array
    {
        $seed -= self::FIRST_SEED;
        for (; $this->counts['programs'] < self::PROGRAMS; $this->counts['programs']++) {
            $code = 'namespace ' . __NAMESPACE__ . "\\Plain;\n" . PlainProgram::CAPTURES . "\nreturn "
                . (new PlainProgram())->code . ";\n";
            // From a file of its own, since opcache leaves eval() alone.
            file_put_contents($path = "$this->directory/$seed-{$this->counts['programs']}.php", "<?php $code");
            $callback = require $path;
            rename($path, "$this->directory/kernel");
            file_put_contents("$this->directory/launch", "// seed $seed\n");
            $groups = $this->outcomesInPhp($callback);
            foreach (explode(',', getenv('TESTED_HOST_LIMITS') ?: '0,1G') as $limit) {
                if ($difference = withHostLimit($limit, fn () => $this->difference($callback, $groups))) {
                    $this->counts['failures']++;
                    echo "FAILED: seed $seed, host_limit=$limit\n$difference\n<?php $code\n";
                    break;
                }
            }
        }
        return $this->counts;
    }

    /** @return array<string, list<array>> by error, or '' for none: the arguments, and then the result */
    private function outcomesInPhp(\Closure $callback): array
    {
        $groups = [];
        set_error_handler(warningToException(...));
        for ($count = 0; $count < self::ELEMENTS; $count++) {
            $row = [mt_rand(-2, 6), mt_rand(0, 9), mt_rand(-12, 12) / 4.0, pick([2 ** 53 + 1, -2 ** 60 - 7, 5])];
            try {
                $row[] = $callback(...$row);
                $groups[''][] = $row;
            } catch (\Throwable $error) {
                $groups[self::describe($error)] = [$row];
            }
        }
        restore_error_handler();
        return $groups;
    }

    private static function describe(\Throwable $error): string
    {
        $isOwn = $error instanceof \DomainException || $error instanceof \ValueError;
        return $error::class . ($isOwn ? ": {$error->getMessage()}" : '');
    }

    private function difference(\Closure $callback, array $groups): ?string
    {
        foreach (array_slice($groups, 0, 4) as $expected => $rows) {
            $columns = array_map(fn (int $at) => DeviceArray::fromArray(array_column($rows, $at)), range(0, 3));
            try {
                [$found, $message] = [array_shift($columns)->map($callback, ...$columns)->toArray(), ''];
            } catch (\Throwable $error) {
                [$found, $message] = [self::describe($error), "line {$error->getLine()}: {$error->getMessage()}"];
                // Where an int overflows, PHP goes on with a float.
                $alwaysThrows = $error instanceof TranslationException && str_contains($message, 'always throws');
                if (
                    preg_match(self::LIMITS, $error->getMessage()) || $error::class === \ArithmeticError::class
                    || ($alwaysThrows && !isset($groups['']))
                ) {
                    $this->counts['left out']++;
                    continue;
                }
            }
            $this->counts[$expected === '' ? 'results' : 'errors']++;
            if ($found !== ($expected ?: array_column($rows, 4))) {
                return 'PHP: ' . $expected . json_encode($rows) . "\ndevice: " . json_encode($found) . " $message";
            }
        }
        return null;
    }
}
