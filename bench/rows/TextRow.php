<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;

/** A piece of array work from a text file in this folder: its inputs, and one expression for each side. */
final class TextRow
{
    /**
     * @param list<RowInput> $inputs
     * @param array<string, string> $code by language: py, php, and perhaps loop
     */
    private function __construct(
        public readonly string $name,
        public readonly array $inputs,
        public readonly array $code
    ) {
    }

    /**
     * @param int $n what the lengths n and √n stand for
     * @return array<string, self> by name
     */
    public static function read(string $file, bool $onGpu, int $n = 1): array
    {
        $rows = [];
        foreach (array_slice(explode("\n\n", trim((string) file_get_contents(__DIR__ . "/$file"))), 1) as $block) {
            $lines = explode("\n", $block);
            [$name, $specs, $only] = explode(' | ', array_shift($lines)) + [2 => null];
            $inputs = $code = [];
            foreach (explode(' ', (string) $specs) as $i => $spec) {
                $inputs[] = self::input($spec, $i + 1, $onGpu, $n);
            }
            foreach ($lines as $line) {
                $code[trim(substr($line, 0, 5))] = substr($line, 5);
            }
            if ($onGpu || $only !== 'gpu') {
                $rows[(string) $name] = new self((string) $name, $inputs, $code);
            }
        }
        return $rows;
    }

    /** The expression as a function of the inputs. */
    public function compile(string $language): Closure
    {
        $parameters = implode(', ', array_map(fn (RowInput $input): string => "\$$input->name", $this->inputs));
        $prelude = 'namespace ' . __NAMESPACE__ . '; use Rindow\OpenCL\{DeviceArray, DType};';
        return eval("$prelude return fn ($parameters) => {$this->code[$language]};");
    }

    /** How far a result may lie from one in float64, as a share of its greatest element. */
    public function tolerance(): float
    {
        $text = implode(' ', array_column($this->inputs, 'dtype')) . $this->code['php'];
        return str_contains($text, 'float16') ? 2e-3 : (str_contains($text, 'float32') ? 1e-4 : 1e-9);
    }

    private static function input(string $spec, int $seed, bool $onGpu, int $n): RowInput
    {
        [$name, $lengths, $dtype, $bound] = explode(' ', strtr($spec, '=:<', '   ')) + ['', '', '', ''];
        $length = fn (string $text): int => match ($text) {
            'n' => $n,
            '√n' => (int) round(sqrt($n)),
            default => intdiv((int) $text, $onGpu ? 1 : (int) (explode('/', $text)[1] ?? 1)),
        };
        return new RowInput($name, array_map($length, explode(',', $lengths)), $dtype, (int) $bound ?: null, $seed);
    }
}
