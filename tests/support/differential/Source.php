<?php

namespace Rindow\OpenCL\Tests\Differential;

/**
 * One kernel's file. Several programs share its builds, as the cases of a switch. The selector is in a Buffer: the
 * compiler would see through an int, and need a variant for each case, of which it makes only a few.
 */
final class Source
{
    /** @var list<string> */
    public readonly array $parameters;
    private readonly string $code;
    private readonly int $id;
    private ?object $host = null;

    /** @param array<int, Program> $programs by their selector */
    public function __construct(public readonly Setting $setting, public readonly array $programs)
    {
        static $loads = 0;
        $this->id = ++$loads;
        $body = implode("\n", $lines = $this->body());
        $biases = array_map(fn (int $which) => "bias$which", array_keys($programs));
        $names = [...array_keys(Setting::VALUES + $setting->dtypes), ...$biases];
        $this->parameters = array_values(array_filter($names, fn ($name) => mentions($body, $name)));
        $this->code = str_replace('__ID__', "_$this->id", indented($this->file($lines)));
    }

    /** Everything after `<?php`, but for the `return` that makes the Host. */
    public function deviceText(): string
    {
        $namespace = $this->setting->namespaced ? "namespace OnDevice$this->id; " : '';
        return $namespace . 'use Rindow\OpenCL\{Atomic, Grid, Group, Philox};' . "\n" . forDevice($this->code);
    }

    public function oracleText(): string
    {
        $ours = __NAMESPACE__;
        $checks = 'exact, stepped, single, dividend, keptShape, measuring, tick';
        return "namespace InOracle$this->id; use $ours\\{Grid, Group}; use Rindow\\OpenCL\\Philox; "
            . "use function $ours\\{{$checks}};\n" . forOracle($this->code);
    }

    public function hostClass(): string
    {
        return "Host_$this->id";
    }

    /** Loads one of the two texts from a file, since opcache leaves eval() alone. Returns its Host. */
    public function load(string $text, string $path): object
    {
        file_put_contents($path, "<?php {$text}return new {$this->hostClass()}();\n");
        try {
            return require $path;
        } finally {
            unlink($path);
        }
    }

    /** The Host of the device's text, which can be loaded only once. */
    public function loaded(string $path): object
    {
        return $this->host ??= $this->load($this->deviceText(), $path);
    }

    /** The precision to ask for, if the buffers do not imply it. */
    public function precision(): ?string
    {
        $implied = $this->setting->plain && in_array('reals', $this->parameters, true);
        return $implied ? null : $this->setting->dtypes['reals'];
    }

    private function body(): array
    {
        if (count($this->programs) === 1) {
            return $this->part('body');
        }
        $lines = ['switch ($which[0]) {'];
        foreach ($this->programs as $which => $program) {
            array_push($lines, "case $which:", ...$program->body, ...['break;']);
        }
        return [...$lines, '}'];
    }

    private function part(string $name): array
    {
        return array_merge(...array_column($this->programs, $name));
    }

    private function file(array $body): array
    {
        $all = implode("\n", array_map(fn (Program $program) => $program->text(), $this->programs));
        $ifUsed = fn (string $use, string $line) => str_contains($all, $use) ? [$line] : [];
        // In a namespace, the user's function wins over PHP's.
        $shadow = $ifUsed('log10(', 'function log10(float $x): float { return 0.5 * $x; }');
        preg_match_all('/\$(captured\w*|closure\d+)\b/', implode("\n", $body), $matches);
        $captures = implode(', ', array_unique($matches[0]));
        $signature = '(' . implode(', ', array_map($this->declaration(...), $this->parameters)) . ')';
        $use = $captures === '' ? '' : " use ($captures)";
        $type = $this->setting->ofCallback ? '' : ': void';
        return [
            ...$ifUsed('LIMIT', 'const LIMIT__ID__ = 11;'),
            ...$ifUsed('PRIMES', 'const PRIMES__ID__ = [2, 3, 5, 7, 11];'),
            ...($this->setting->namespaced ? $shadow : []),
            ...$this->part('functions'),
            'final class Host__ID__ {',
            ...$ifUsed('::STEP', 'public const STEP = 3;'),
            ...$ifUsed('->weights', 'private array $weights = [0.25, -1.5, 2.0];'),
            'public int $gain = 0;',
            ...$this->part('methods'),
            'public function kernel(int $captured): \Closure {',
            ...$ifUsed('$capturedList', '$capturedList = [$captured, -4, 9, 0];'),
            ...$ifUsed('$capturedText', '$capturedText = "a\0\xffz";'),
            ...$this->part('closures'),
            ...($this->setting->plain && $captures === ''
                ? ['return $this->body(...);', '}', "private function body$signature$type {", ...$body]
                : ["return function $signature$use$type {", ...$body, '};']),
            '}',
            '}',
        ];
    }

    private function declaration(string $name): string
    {
        if (!isset($this->setting->dtypes[$name])) {
            return (Setting::VALUES[$name] ?? 'int') . " \$$name";
        }
        return either('array ', '') . (in_array($name, Setting::READ_ONLY, true) ? '' : '&') . "\$$name";
    }
}
