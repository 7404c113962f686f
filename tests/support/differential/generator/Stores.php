<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/** Statements that write buffers. An item writes only its own elements, but for atomics that commute. */
final class Stores
{
    private const LIBRARY = [
        'sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh', 'exp', 'expm1',
        'log', 'log10', 'log1p', 'sqrt', 'deg2rad', 'rad2deg',
    ];

    private readonly Expressions $expressions;
    private readonly Setting $setting;

    public function __construct(private readonly Scope $scope, private readonly Program $program)
    {
        $this->expressions = new Expressions($scope);
        $this->setting = $scope->setting;
    }

    /** `$buffer[$index] += $operand` and its like, which PHP cannot check for overflow. */
    public static function update(string $buffer, string $index, string $operator, string $operand): string
    {
        $plain = $operand === '1' && $operator !== '*' ? "$operator$operator" : " $operator= $operand";
        return either("{$buffer}[$index]$plain", "{$buffer}->update($index, '$operator', $operand)") . ';';
    }

    public static function commutingAtomic(string $operation, string $buffer, string $index, string $value): string
    {
        $inOracle = "{$buffer}->commuting('$operation', $index, $value)";
        return either("Atomic::$operation({$buffer}[$index], $value)", $inOracle) . ';';
    }

    public function statement(): array
    {
        $kind = Kind::any();
        $weights = ['result' => 5, 'narrow' => 4, 'library' => 2, 'shared' => 2, 'own' => 2, 'helper' => 1];
        return match (weighted($weights)) {
            'result' => [$this->show($kind, $this->expressions->of($kind, 3))],
            'narrow' => $this->narrowStore(),
            'library' => ["\$rough[{$this->newColumn('rough')}] = {$this->libraryCall()};"],
            'shared' => $this->sharedAtomic('bins', $this->program->onBins ??= $this->commutingOperation('bins')),
            'own' => $this->ownAtomic(),
            'helper' => [$this->storeThroughHelper()],
        };
    }

    /** @param list<Variable> $variables */
    public function record(array $variables): array
    {
        $lines = [];
        foreach ($variables as $variable) {
            if (!$variable->shape) {
                $lines[] = $this->show($variable->kind, $variable->code);
            } elseif ($variable->isPrivateArray()) {
                array_push($lines, ...$this->recordElements($variable));
            }
        }
        return $lines;
    }

    /** The index of an element that this item has for itself. */
    public function newColumn(string $buffer): string
    {
        $column = $this->program->columns[$buffer]++;
        return $column === 0 ? '$slot' : "$column * \$items + \$slot";
    }

    /** An exact float, whatever the order of adding, or a small int that is not negative. */
    public function modest(Kind $kind): string
    {
        return "({$this->expressions->int(2)} & 63)" . ($kind === Kind::Float ? ' * 0.25' : '');
    }

    public function commutingOperation(string $memory): string
    {
        $bitwise = $this->setting->kindOf($memory) === Kind::Int ? ['and', 'or', 'xor'] : [];
        return pick(['add', 'add', 'min', 'max', ...$bitwise]);
    }

    public function sharedAtomic(string $memory, string $operation): array
    {
        $index = chance(0.8) ? "({$this->expressions->int(1)} & 255) % count(\$$memory)" : '$slot >> 2';
        // Apart, since the order of a bad index and a bad operand is open.
        $operand = $this->setting->newName('$operand');
        $assignment = "$operand = {$this->atomicOperand($memory, $operation)};";
        return [$assignment, self::commutingAtomic($operation, "\$$memory", $index, $operand)];
    }

    private function show(Kind $kind, string $value, string $rowsDown = ''): string
    {
        if ($kind === Kind::Int || $kind === Kind::Bool) {
            $operator = $kind === Kind::Int && $this->scope->nesting > 0 ? '^=' : '=';
            return "\$out[$rowsDown{$this->newColumn('out')}] $operator $value;";
        }
        return "\$reals[$rowsDown{$this->newColumn('reals')}] = $value" . ($kind === Kind::Mixed ? ' + 0.0;' : ';');
    }

    private function recordElements(Variable $array): array
    {
        $heads = [];
        [$element, $flat] = [$array->code, ''];
        foreach ($array->shape as $length) {
            $k = $this->setting->newName('$k');
            $heads[] = "for ($k = 0; $k < $length; $k++) {";
            [$element, $flat] = ["{$element}[$k]", $flat === '' ? $k : "($flat * $length + $k)"];
        }
        $store = $this->show($array->kind, $element, "$flat * \$items + ");
        $buffer = str_starts_with($store, '$out') ? 'out' : 'reals';
        $this->program->columns[$buffer] += array_product($array->shape) - 1;
        return [...$heads, $store, ...array_fill(0, count($heads), '}')];
    }

    private function narrowStore(): array
    {
        [$kind, $make] = [$this->setting->kindOf('narrow'), $this->expressions];
        $most = INT_RANGES[$this->setting->dtypes['narrow']][1] ?? ($kind === Kind::Bool ? 1 : 2047);
        $exactOnly = $kind === Kind::Float && !$this->setting->doubles;
        $weights = ['fitting' => 6, 'alike' => 4, 'whole' => 2, 'any' => $exactOnly ? 0 : 1, 'update' => 3];
        $store = match (weighted($weights)) {
            'fitting' => "\$narrow[\$slot] = {$make->int(2)} & $most;",
            'alike' => '$narrow[$slot] = ' . ($kind === Kind::Int ? $make->small(2) : $make->of($kind, 2)) . ';',
            'whole' => '$narrow[$slot] = ' . pick(["floor(abs({$make->float(1)}))", $make->bool(1)]) . ';',
            'any' => '$narrow[$slot] = ' . $make->of(pick([Kind::Int, Kind::Float]), 1) . ';',
            'update' => $kind === Kind::Bool
                ? '$narrow[$slot] = !$narrow[$slot];'
                : self::update('$narrow', '$slot', pick(['+', '+', '-', '*']), pick(['1', "({$make->int(1)} & 3)"])),
        };
        return chance(0.5) ? [$store] : [$store, "{$this->scope->declare($kind)->code} = \$narrow[\$slot];"];
    }

    /** These are not exact, so their results go nowhere else. */
    private function libraryCall(): string
    {
        $float = fn () => $this->setting->doubles
            ? "fmod({$this->expressions->float(1)}, 8.0)"
            : "({$this->expressions->small(1)} % 20 * 0.25)";
        return match (weighted(['one' => 10, 'two' => 3, 'power' => 1, 'normal' => $this->setting->doubles ? 1 : 0])) {
            'one' => pick(self::LIBRARY) . "({$float()})",
            'two' => pick(['atan2', 'hypot', 'pow']) . "({$float()}, {$float()})",
            'power' => "{$float()} ** " . pick(['2', '3', '0.5', '(-1)']),
            'normal' => "Philox::normal({$this->expressions->int(1)}, {$this->expressions->int(1)})",
        };
    }

    private function atomicOperand(string $memory, string $operation): string
    {
        $kind = $this->setting->kindOf($memory);
        $wraps = in_array($operation, ['add', 'and', 'or', 'xor'], true);
        return $kind === Kind::Int && chance($wraps ? 0.8 : 0.2) ? $this->expressions->int(2) : $this->modest($kind);
    }

    private function ownAtomic(): array
    {
        $kind = $this->setting->kindOf('cells');
        $operation = chance(0.4) ? pick(['exchange', 'compareExchange']) : $this->commutingOperation('cells');
        $operands = $operand = $this->setting->newName('$operand');
        $lines = ["$operand = {$this->atomicOperand('cells', $operation)};"];
        if ($operation === 'compareExchange') {
            $operands = pick(['$cells[$slot]', $kind === Kind::Int ? '3' : '0.75']) . ", $operand";
        }
        $call = either(
            "Atomic::$operation(\$cells[\$slot], $operands)",
            "\$cells->atomic('$operation', \$slot, $operands)",
        );
        return [...$lines, "{$this->scope->declare($kind)->code} = $call;"];
    }

    private function storeThroughHelper(): string
    {
        $name = $this->setting->newName('put');
        $head = "private static function $name(" . either('array ', '') . '&$target, int $at, int $value): void {';
        array_push($this->program->methods, $head, self::update('$target', '$at', pick(['+', '-']), '$value'), '}');
        return "self::$name(\$out, {$this->newColumn('out')}, {$this->expressions->int(2)});";
    }
}
