<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use InvalidArgumentException;

/** A piece of array work written as text: its inputs, and one expression for each side. */
final class TextRow
{
    /**
     * @param list<RowInput> $inputs
     * @param array<string, string> $code by the first word of each line: py, php, and those that README.md lists
     * @param array<string, string> $marks the third field, with '' for a word that has no value
     */
    private function __construct(
        public readonly string $name,
        public readonly array $inputs,
        public readonly array $code,
        public readonly array $marks,
        public readonly string $text
    ) {
    }

    /**
     * @param string $file in this folder
     * @param int $n what the lengths n and √n stand for
     * @return array<string, self> by name
     */
    public static function read(string $file, bool $onGpu, int $n = 1): array
    {
        return self::parse((string) file_get_contents(__DIR__ . "/$file"), $onGpu, $n);
    }

    /** @return array<string, self> by name */
    public static function parse(string $text, bool $onGpu, int $n = 1): array
    {
        $rows = [];
        foreach (preg_split('/\n{2,}/', trim((string) preg_replace('/^#.*\n/m', '', $text))) ?: [] as $block) {
            $lines = explode("\n", $block);
            [$name, $specs, $words] = explode(' | ', array_shift($lines)) + ['', '', ''];
            $inputs = $code = $marks = [];
            foreach (array_filter(explode(' ', $specs)) as $i => $spec) {
                $inputs[] = self::input($spec, $i + 1, $onGpu, $n);
            }
            foreach (array_filter(explode(' ', $words)) as $word) {
                $marks[explode('=', $word)[0]] = explode('=', $word)[1] ?? '';
            }
            foreach ($lines as $line) {
                $code[explode(' ', $line)[0]] = trim((string) strstr($line, ' '));
            }
            if (!isset($code['py'], $code['php'])) {
                throw new InvalidArgumentException("The row '$name' needs a line py and a line php");
            }
            if ($onGpu || !isset($marks['gpu'])) {
                $rows[$name] = new self($name, $inputs, $code, $marks, $block);
            }
        }
        return $rows;
    }

    /** The same on tiny inputs. Lengths that were equal stay so, and indexes stay inside their axis. */
    public function shrunk(): self
    {
        $cut = fn (int $length): int => $length < 4_000_000 ? min($length, 20) : 8192;
        $inputs = [];
        foreach ($this->inputs as $input) {
            [$shape, $bound] = [array_map($cut, $input->shape), $input->bound === null ? null : $cut($input->bound)];
            $inputs[] = new RowInput($input->name, $shape, $input->dtype, $bound, $input->seed, $input->least);
        }
        return new self($this->name, $inputs, $this->code, $this->marks, $this->text);
    }

    /** The expression as a function of the inputs. */
    public function compile(string $language): Closure
    {
        $parameters = implode(', ', array_map(fn (RowInput $input): string => "\$$input->name", $this->inputs));
        $prelude = 'namespace ' . __NAMESPACE__ . '; use Rindow\OpenCL\{DeviceArray, DType, Fft, LinAlg};';
        return eval("$prelude return fn ($parameters) => {$this->code[$language]};");
    }

    /** How far a result may lie from one in float64, as a share of its greatest element. */
    public function tolerance(): float
    {
        if (isset($this->marks['within'])) {
            return (float) $this->marks['within'];
        }
        $text = implode(' ', array_column($this->inputs, 'dtype')) . $this->code['php'];
        return str_contains($text, 'float16') ? 2e-3 : (str_contains($text, 'float32') ? 1e-4 : 1e-9);
    }

    private static function input(string $spec, int $seed, bool $onGpu, int $n): RowInput
    {
        if (!preg_match('/^(\w+)=(.+):(\w+)(?:<(\d+))?(?:\+(\d+))?$/', $spec, $parts)) {
            throw new InvalidArgumentException("'$spec' is no input, such as x=3,4:float32");
        }
        [, $name, $lengths, $dtype, $bound, $least] = $parts + [4 => '', 5 => ''];
        $length = fn (string $text): int => match ($text) {
            'n' => $n,
            '√n' => (int) round(sqrt($n)),
            default => intdiv((int) $text, $onGpu ? 1 : (int) (explode('/', $text)[1] ?? 1)),
        };
        $shape = array_map($length, explode(',', $lengths));
        return new RowInput($name, $shape, $dtype, (int) $bound ?: null, $seed, (int) $least);
    }
}
