<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Draws a case of each kind of operation. */
final class Kinds
{
    public const NAMES = [
        'chain', 'function', 'cast', 'copy', 'reduction', 'rowwise', 'scan', 'sort',
        'top', 'filter', 'gather', 'assignment', 'join', 'keys', 'matmul', 'batches', 'thin',
    ];
    /** Each step rounds to 11 bits. */
    private const FLOAT16_STEPS = 0.01;

    public function __construct(private readonly Draw $draw)
    {
    }

    public function chain(): Term
    {
        [$shape, $dtype] = [$this->draw->shape(), $this->draw->anyType()];
        $term = $this->draw->operand($shape, $dtype);
        $isFloat = str_starts_with($dtype, 'float');
        $number = fn (): string => $isFloat ? $this->draw->oneOf('0.5', '1.25', '3.0') : $this->draw->oneOf('3', '7');
        for ($i = mt_rand(1, 3); $i > 0; $i--) {
            $other = $this->draw->partner($shape, $dtype);
            [$py, $php] = $this->draw->oneOf(
                ['({0} + {1})', '({0} + {1})'],
                ['({0} * {1})', '({0} * {1})'],
                ['({0} * {2} - {1})', '({0} * {2} - {1})'],
                ['m.maximum({0}, {1})', '{0}->maximum({1})'],
                $isFloat ? ['({0} / ({1} + {2}))', '({0} / ({1} + {2}))'] : ['({0} ^ {1})', '({0} ^ {1})'],
                ['m.where({1} > {3}, {0}, {1})', 'DeviceArray::where({1}->gt({3}), {0}, {1})'],
            );
            $term = $term->into($py, $php, $other, $number(), $isFloat ? '0.5' : '100');
        }
        $this->allowSteps($dtype);
        return $term;
    }

    public function function(): Term
    {
        $x = $this->draw->operand($this->draw->shape(), $dtype = $this->draw->floatType());
        $this->allowSteps($dtype);
        $name = $this->draw->oneOf(...explode(' ', 'exp expm1 log log2 log10 log1p sqrt sin cos tan sinh cosh tanh'
            . ' asin acos atan atan2 pow floor'));
        $argument = match ($name) {
            'log', 'log2', 'log10' => '({0} + 0.5)',
            'sin', 'cos', 'floor' => '({0} * 8)',
            default => '{0}',
        };
        $x = $x->into($argument, $argument);
        return match ($name) {
            'pow' => $x->into('{0} ** 1.7', '{0} ** 1.7'),
            'atan2' => $x->into('m.arctan2({0}, 1 - {0})', '{0}->atan2(1 - {0})'),
            default => $x->into('m.' . preg_replace('/^a/', 'arc', $name) . '({0})', "{0}->$name()"),
        };
    }

    public function cast(): Term
    {
        $from = $to = $this->draw->anyType();
        while ($to === $from) {
            $to = $this->draw->anyType();
        }
        $isFloat = str_starts_with($from, 'float');
        $x = $this->draw->operand($this->draw->shape(), $from, $isFloat ? null : 256);
        $x = $isFloat && !str_starts_with($to, 'float') ? $x->into('({0} * 128)', '({0} * 128)') : $x;
        return $x->into("cast({0}, '$to')", "{0}->astype(DType::$to)");
    }

    public function copy(): Term
    {
        $this->draw->within(0);
        return $this->draw->view($this->draw->shape(), $this->draw->anyType())->into('dense({0})', '{0}->copy()');
    }

    public function reduction(): Term
    {
        $name = $this->draw->oneOf('sum', 'sum', 'mean', 'var', 'max', 'min', 'argmax', 'argmin');
        // A long sum overflows float16.
        $mayBeHalf = !in_array($name, ['sum', 'var'], true);
        $dtype = $name === 'mean' || $name === 'var' ? $this->draw->floatType($mayBeHalf)
            : $this->draw->anyType($mayBeHalf);
        $x = $this->draw->operand($shape = $this->draw->shape(), $dtype);
        if (mt_rand(0, 5) === 0) {
            return $x->into($name === 'var' ? 'var({0}, None)' : "{0}.$name()", "{0}->$name()");
        }
        $py = match ($name) {
            'var' => 'var({0}, {1})',
            'max', 'min' => "a$name({0}, {1})",
            default => "{0}.$name(axis={1})",
        };
        return $x->into($py, "{0}->$name({1})", $this->draw->axis($shape));
    }

    public function rowwise(): Term
    {
        $x = $this->draw->operand($shape = $this->draw->shape(2), $this->draw->floatType(false));
        $axis = $this->draw->oneOf(count($shape) - 1, $this->draw->axis($shape));
        $kept = '(axis={1}, keepdims=True)';
        [$py, $php, $torch] = $this->draw->oneOf([
            "(e := m.exp({0} - amax({0}, {1}))) / e.sum$kept",
            '($e = ({0} - {0}->max({1}, true))->exp()) / $e->sum({1}, true)',
            'm.softmax({0}, {1})',
        ], [
            "m.log(m.exp({0} - (t := amax({0}, {1}))).sum$kept) + t",
            '({0} - ($t = {0}->max({1}, true)))->exp()->sum({1}, true)->log() + $t',
            'm.logsumexp({0}, {1})',
        ], [
            "(d := {0} - {0}.mean$kept) / m.sqrt((d * d).mean$kept + 1e-5)",
            '($d = {0} - {0}->mean({1}, true)) / (($d * $d)->mean({1}, true) + 1e-5)->sqrt()',
            $axis === count($shape) - 1 ? 'F.layer_norm({0}, {0}.shape[-1:])' : '',
        ], [
            "{0} / m.sqrt(({0} * {0}).sum$kept)",
            '{0} / {0}->norm({1}, true)',
            'F.normalize({0}, dim={1})',
        ], [
            '({0} - (t := amin({0}, {1}))) / (amax({0}, {1}) - t + 0.125)',
            '({0} - ($t = {0}->min({1}, true))) / ({0}->max({1}, true) - $t + 0.125)',
            '',
        ]);
        if ($torch !== '') {
            $this->draw->line('torch', $x->into($torch, '', $axis));
        }
        return $x->into($py, $php, $axis);
    }

    public function scan(): Term
    {
        $x = $this->draw->operand($shape = $this->draw->shape(), $this->draw->anyType(false));
        return $x->into('{0}.cumsum(axis={1})', '{0}->cumsum({1})', $this->draw->axis($shape));
    }

    public function sort(): Term
    {
        $x = $this->draw->operand($this->draw->shape(1, 2), $this->draw->anyType(false));
        $this->draw->within(0);
        $name = $this->draw->oneOf('sort', 'argsort');
        if ($name === 'argsort') {
            $this->draw->line('same', $x->into('along({0}, r)', ''));
        }
        return $x->into("$name({0})", "{0}->$name()");
    }

    public function top(): Term
    {
        $x = $this->draw->operand($shape = $this->draw->shape(1, 2), $this->draw->anyType(false));
        $this->draw->within(0);
        $this->draw->line('same', new Term('sort(r)', ''));
        $k = $this->draw->between(1, min(1000, intdiv(end($shape), 2)));
        // Nobody takes a partition for the one greatest.
        return $x->into($k === 1 ? 'amax({0}, -1)' : 'top({0}, {1})', '{0}->topK({1})[0]', $k);
    }

    public function filter(): Term
    {
        $x = $this->draw->operand($shape = $this->draw->shape(), $dtype = $this->draw->anyType());
        $this->draw->within(0);
        $byItself = str_starts_with($dtype, 'float') && mt_rand(0, 1) === 0;
        return $x->into('{0}[{1}]', '{0}[{1}]', $this->mask($byItself ? $x : $this->draw->operand($shape, 'float32')));
    }

    public function gather(): Term
    {
        $x = $this->draw->operand($shape = $this->draw->shape(1, 3), $this->draw->anyType());
        $this->draw->within(0);
        $length = $shape[$axis = $this->draw->axis($shape)];
        if (count($shape) > 1 && mt_rand(0, 3) === 0) {
            return $x->into('along({0}, {1})', '{0}->takeAlong({1})', $this->draw->input($shape, 'int64', end($shape)));
        }
        $count = $this->draw->between(max(2, intdiv($length, 4)), $length);
        $indexes = $this->draw->input([$count], $this->draw->oneOf('int32', 'int64'), $length);
        return $x->into('take({0}, {1}, {2})', '{0}->take({1}, {2})', $indexes, $axis);
    }

    /** Each writes the same however often it is repeated, and gives the whole target. */
    public function assignment(): Term
    {
        [$shape, $dtype, $form] = [$this->draw->shape(), $this->draw->anyType(), mt_rand(0, 3)];
        [$whole, $slices] = $this->draw->slices($shape);
        $x = $this->draw->input($form < 2 ? $whole : $shape, $dtype);
        $this->draw->within(0);
        [$where, $value] = match ($form) {
            0, 1 => [new Term("at[$slices]", "'$slices'"), $this->draw->partner($shape, $dtype)],
            2 => [$this->mask($this->draw->operand($shape, 'float32')), 7],
            default => [$this->draw->input([intdiv($shape[0], 2)], 'int64', $shape[0]), 7],
        };
        return $x->into('put({0}, {1}, {2})', '[{0}[{1}] = {2}, {0}][1]', $where, $value);
    }

    public function join(): Term
    {
        [$shape, $dtype, $count] = [$this->draw->shape(1, 3), $this->draw->anyType(), mt_rand(2, 4)];
        $longest = (int) array_search(max($shape), $shape, true);
        $shape = Draw::with($shape, $longest, max(2, intdiv(max($shape), $count)));
        $parts = $this->draw->operand($shape, $dtype);
        for ($i = 1; $i < $count; $i++) {
            $parts = $parts->into('{0}, {1}', '{0}, {1}', $this->draw->operand($shape, $dtype));
        }
        $this->draw->within(0);
        return mt_rand(0, 2) === 0
            ? $parts->into('m.stack([{0}], {1})', 'DeviceArray::stack([{0}], {1})', mt_rand(0, count($shape)))
            : $parts->into('m.concatenate([{0}], {1})', 'DeviceArray::concat([{0}], {1})', $this->draw->axis($shape));
    }

    public function keys(): Term
    {
        $shape = [$this->draw->size];
        $keys = $this->draw->operand($shape, $this->draw->oneOf('int32', 'int64'), $this->draw->between(2, $shape[0]));
        if (mt_rand(0, 2) === 0) {
            // PyTorch adds in the weights' dtype, and a float32 stops growing at 2^24.
            $weights = $this->draw->input($shape, $shape[0] > 1 << 24 ? 'float64' : $this->draw->floatType(false));
            return $keys->into('m.bincount({0}, {1})', '{0}->bincount({1})', $weights);
        }
        return $this->draw->oneOf(
            $keys->into('m.bincount({0})', '{0}->bincount()'),
            $keys->into('m.unique({0}, return_counts=True)[1]', '{0}->unique()[1]'),
        );
    }

    public function matmul(): Term
    {
        $side = (int) sqrt($this->draw->size);
        $length = fn (): int => $this->draw->length(intdiv($side, 4), $side);
        $m = $length();
        return mt_rand(0, 2) === 0 ? $this->product([], $m, $m, $m) : $this->product([], $m, $length(), $length());
    }

    public function batches(): Term
    {
        $length = fn (): int => $this->draw->length(2, min(512, (int) sqrt($this->draw->size / 2)));
        [$m, $k, $n] = mt_rand(0, 2) === 0 ? array_fill(0, 3, $length()) : [$length(), $length(), $length()];
        return $this->product([intdiv($this->draw->size, max($m * $k, $k * $n, $m * $n))], $m, $k, $n);
    }

    /** One of the three lengths is at most 64, and a third of the time 1. */
    public function thin(): Term
    {
        $lengths = $this->draw->shape(2, 2);
        $lengths[] = mt_rand(0, 2) === 0 ? 1 : $this->draw->length(2, min(64, ...$lengths));
        shuffle($lengths);
        return $this->product([], $lengths[0], $lengths[1], $lengths[2]);
    }

    /** @param list<int> $batch */
    private function product(array $batch, int $m, int $k, int $n): Term
    {
        // A long sum overflows float16.
        $dtype = $this->draw->floatType($k < 100_000);
        $side = fn (int $rows, int $columns): Term => match (mt_rand(0, 5)) {
            0 => $this->draw->view([...$batch, $rows, $columns], $dtype),
            1 => $this->draw->input([...$batch, $columns, $rows], $dtype)
                ->into('{0}.swapaxes(-1, -2)', $batch === [] ? '{0}->transpose()' : '{0}->transpose([0, 2, 1])'),
            default => $this->draw->input([...$batch, $rows, $columns], $dtype),
        };
        return $side($m, $k)->into('{0} @ {1}', '{0}->matmul({1})', $side($k, $n));
    }

    /** The bounds are exact in every float dtype, so that the reference chooses the same elements. */
    private function mask(Term $floats): Term
    {
        return $floats->into('{0} > {1}', '{0}->gt({1})', $this->draw->oneOf('0.125', '0.5', '0.875', '0.984375'));
    }

    private function allowSteps(string $dtype): void
    {
        if ($dtype === 'float16') {
            $this->draw->within(self::FLOAT16_STEPS);
        }
    }
}
