<?php

// Calls every method of DeviceArray on small arrays, and prints as JSON what came of each case.

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../arrays.php';

/** Floats here are quarters, whose sums and products need no rounding. */
function exactCases(DeviceArray $ints, DeviceArray $keys, DeviceArray $floats): array
{
    [$table, $rows, $count] = [$ints->reshape([-1, 7]), $floats->reshape([-1, 7]), $ints->size()];
    $rates = arrayOf([0, 7, 19]);
    return [
        'ints that wrap' => fn () => $ints->mul(PHP_INT_MAX)->add($keys)->sub(3)->pow(3)->neg()->abs(),
        'division' => fn () => $ints->intdiv($keys + 1)->mod(-7)->sign() + $ints->round(-1),
        'bits' => fn () => ($ints << $keys * 5)->and($ints >> $keys)->or(5)->xor($keys)->not(),
        'narrow ints' => fn () => ($ints->astype(DType::int8) * 3)->astype(DType::uint16)->clip(5, 65500),
        'comparisons' => fn () => $ints->gt(5) ^ $ints->ge($keys) ^ $ints->lt($floats) ^ $keys->le(3)
            ^ $keys->eq($floats) ^ $ints->ne(0) ^ $floats->isNan() ^ $floats->isFinite(),
        'floats' => fn () => $floats->div(4)->floor()->maximum($floats->ceil())->minimum($floats->round() * 0.5),
        'float16' => fn () => ($floats * 123.25)->astype(DType::float16) + 1,
        'creators' => fn () => DeviceArray::zeros($count, DType::int32) + DeviceArray::ones($count, DType::int32)
            + DeviceArray::full($count, 7) * DeviceArray::arange($count),
        'random ints' => fn () => DeviceArray::randomInt($count, -5, 1 << 40, seed: 7),
        'uniforms' => fn () => DeviceArray::uniform($count, seed: 7),
        'short uniforms' => fn () => DeviceArray::uniform($count, 7, DType::float32),
        'joins' => fn () => DeviceArray::concat([DeviceArray::stack([$ints, $keys], 1), $table[':, 1:3']]),
        'views' => fn () => $table->transpose()['::-1, 1::3']->flatten()->copy(),
        'more views' => fn () => $table->expandDims(0)->moveAxis(0, 2)->squeeze()->flip()->windows(3)->diagonal()
            ->broadcastTo([2, 3, 5])->view(DType::uint64) + 1,
        'moves' => fn () => $table->roll(1)->repeat(2, 1)->tile([2, 1])->pad(1)->tril(9)->triu(-300),
        'grids' => fn () => DeviceArray::meshgrid($keys[':9'], $ints[':9'])[1] * DeviceArray::eye(9),
        'signs and gaps' => fn () => $floats->trunc()->copySign(-1)->nextAfter(0)->nanToNum()->isClose($floats)
            ^ $floats->signBit() ^ $floats->isInf() ^ $ints->isIn($keys),
        'running' => fn () => $table->cumprod(1)->diff() + $table->trace(),
        'paired indexes' => function () use ($table, $keys) {
            $copy = $table->copy();
            $copy->put([$keys, 0], $table->pick($keys, 1));
            $copy->addAt([$keys, -1], 1);
            return $copy;
        },
        'indexes' => fn () => $table->take($keys[':20'], 0)->takeAlong($keys[':20, None'] % 7),
        'a guard' => fn () => DeviceArray::where($keys->ne(0), $ints->intdiv($keys), -1),
        'writes' => function () use ($ints, $keys): DeviceArray {
            $copy = clone $ints;
            [$copy[$keys], $copy[$keys->gt(10)], $copy['1:9'], $copy[20]] = [$ints, 5, $copy[':8'], 9];
            return $copy;
        },
        'totals' => fn () => [$ints->sum(), ($ints | 1)->prod(), $ints->min(), $ints->argmax(), $floats->sum()],
        'truth' => fn () => [$keys->any(), $keys->all(), $ints->equals($ints + 0)],
        'axes' => fn () => [$table->sum(0), $table->max(1), $table->argmin(1)],
        'cumsum' => fn () => [$ints->cumsum(), $table->cumsum(0)],
        'selections' => fn () => [$ints->filter($keys->gt(5)), $keys->nonzero()],
        'sorts' => fn () => [$floats->sort(), $floats->argsort(descending: true), $rows->argsort(), $floats->topK(9)],
        'ranks' => fn () => [$floats->sort()->searchSorted($floats), $floats->median(), $floats->quantile([0, 0.25])],
        'groups' => fn () => [$keys->unique(), $keys->bincount(), $ints->groupBy($keys, 'sum'), $floats->histogram(9)],
        'products' => fn () => [$table->transpose()->matmul($table), $rows->matmul($rows[':40']->transpose())],
        'products for a BLAS' => function () use ($floats): array {
            $wide = ($floats[':130']->reshape([-1, 1]) + $floats['-70:'])->evaluate();
            $batch = $wide['2:']->reshape([2, 64, 70]);
            return [$wide->transpose()->matmul($wide), $batch->matmul($wide[':70, ::2']), $batch->matmul($wide[':70'])];
        },
        'a callback of rows' => fn () => $table->mapRows(fn (array $row) => [max($row), min($row), end($row)]),
        'a callback' => fn () => $keys->map(function (int $n, int $amount) use ($rates): int {
            for ($steps = 0; $n > 1; $steps++) {
                $n = $n % 2 === 0 ? intdiv($n, 2) : 3 * $n + 1;
            }
            return $amount * $rates[$steps % 3];
        }, $ints),
        'a callback that filters' => fn () => $ints->filter(fn (int $x) => $x % 3 === 1),
        'folds' => fn () => [
            $ints->reduce(fn ($hash, $x) => ($hash * 31 + $x) % 1009, 0),
            $ints->scan(fn ($most, $x) => max($most, $x)),
        ],
        'ways out' => function () use ($table): array {
            $lazy = ($table + 1)->evaluate();
            $lazy->save($file = fopen('php://memory', 'w+'));
            DeviceArray::saveAll($file, [$table + 2], format: 'safetensors');
            rewind($file);
            return [
                DeviceArray::load($file),
                DeviceArray::loadAll($file, DType::float32)[0],
                unserialize(serialize($table + 3)),
                DeviceArray::fromString($lazy->readString(), $lazy->dtype(), $lazy->shape())->toArray(),
                DeviceArray::fromBuffer(($table + 1)->buffer()),
                $lazy->to(otherQueue()),
                DeviceArray::persistent('key', fn () => $table + 1, $lazy->queue()),
                DeviceArray::forget('key'),
                [...$lazy[3]],
                [$lazy->ndim(), $lazy->count(), isset($lazy[3]), $lazy[3][2], $lazy->explain() !== ''],
                strstr((string) ($table + 1), "\n"),
            ];
        },
    ];
}

function inexactCases(DeviceArray $floats): array
{
    $x = ($floats / 32)->evaluate();
    return [
        'roots and logarithms' => fn () => (($x + 2)->sqrt()->log() + $x->exp()->log2() + ($x + 2)->log10())->expm1()
            + $x->log1p() + ($x + 2) ** $x,
        'angles' => fn () => $x->sin() + $x->cos() + $x->tan() + $x->asin() + $x->acos() + $x->atan() + $x->atan2(2),
        'curves' => fn () => $x->sinh() + $x->cosh() + $x->tanh() + $x->erf(),
        'inverse curves' => fn () => $x->asinh()->hypot(2)->acosh()->logAddExp($x->atanh()),
        'complex numbers' => fn () => ($z = DeviceArray::complex($x, 2)->conj())->angle() + $z->real() * $z->imag(),
        'signals' => fn () => DeviceArray::interp($x->convolve([1, 2])->correlate([1, 3]), [-9, 9], [0, 1]),
        'moments' => fn () => [$x->mean(), $x->var(), $x->std(), $x->norm()],
        'spreads' => fn () => DeviceArray::normal(999, 7, DType::float32) + DeviceArray::linspace(0, 1, 999),
    ];
}

/** Each has one element that fails, since a device may name any of several. */
function failingCases(DeviceArray $ints): array
{
    $places = DeviceArray::fromArray(range(-700, $ints->size() - 701));
    $list = range(0, $ints->size() - 2);
    return [
        'a zero divisor' => fn () => $ints->intdiv($places),
        'a negative power' => fn () => $ints ** ($places->abs() - 1),
        'an index' => fn () => $ints[$places + 701],
        'an assignment' => fn () => DeviceArray::zeros($ints->size(), DType::uint16)[':'] = $places + 699,
        'an assignment at an index' => fn () => $ints->copy()[$places + 701] = 0,
        'a negative bin' => fn () => ($places + 699)->bincount(),
        'an error that is sorted and summed' => function () use ($ints, $places) {
            $quotients = $ints->intdiv($places);
            return $quotients->sort()->sum();
        },
        'an overflow in a callback' => fn () => $places->map(function (int $x): int {
            $large = PHP_INT_MAX - abs($x);
            return $large + 1;
        }),
        'an index in a callback' => fn () => $places->map(fn (int $x) => $list[$x + 700]),
        'a throw in a callback' => fn () => $places->filter(fn (int $x) => $x ? true : throw new DomainException('no')),
        'an error in a fold' => fn () => $places->reduce(fn ($carry, $x) => ($carry * 3 + 1) % $x, 0),
    ];
}

function outcomeOf(Closure $case): mixed
{
    try {
        return json_decode(json_encode($case(), JSON_THROW_ON_ERROR));
    } catch (Throwable $error) {
        return $error::class . " at line {$error->getLine()}: {$error->getMessage()}";
    }
}

mt_srand(1);
$random = fn (int $least, int $most) => array_map(fn () => mt_rand($least, $most), range(1, 7 * 173));
[$ints, $keys] = [arrayOf($random(-999, 999)), arrayOf($random(0, 12))];
$floats = floatsOf(array_map(fn (int $quarters) => $quarters / 4, $random(-99, 99)));
echo json_encode([
    'exact' => array_map(outcomeOf(...), exactCases($ints, $keys, $floats)),
    'inexact' => array_map(outcomeOf(...), inexactCases($floats)),
    'failing' => array_map(outcomeOf(...), failingCases($ints)),
]);
