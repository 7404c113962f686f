"""map(), reduce(), scan() and filter(), with closures whose results are exact."""

from itertools import accumulate

import numpy as np

from expected import WIDE, Expected, Refused, within_ulps
from rules import is_array

from . import operands


def quotient(x, y):
    x, y = np.broadcast_arrays(x, y)
    if ((y & 63) == 0).any():
        raise Refused('DivisionByZeroError', late=True)
    return (x - np.fmod(x, y & 63)) // (y & 63)


# The kinds of dtype that it takes, the closure, and the same for int64 or the closure's float. $k is captured.
MAPS = [
    ('iu', 'fn (int $x) => ($x & 0xffff) * $k - 7', lambda k, x: (x & 0xffff) * k - 7),
    ('iu', 'fn (int $x) => $x % 3 === 0', lambda k, x: np.fmod(x, 3) == 0),
    ('iu', 'fn (int $x, int $y) => $x > $y ? $x ^ $k : $y >> 1', lambda k, x, y: np.where(x > y, x ^ k, y >> 1)),
    ('iu', 'fn (int $x, int $y) => intdiv($x, $y & 63)', lambda k, x, y: quotient(x, y)),
    ('iu', 'function (int $x): int { for ($n = 0, $x &= 1023; $x; $x >>= 1) { $n += $x & 1; } return $n; }',
     lambda k, x: np.bitwise_count(x & 1023).astype(np.int64)),
    ('f', 'fn (float $x) => $x * $k', lambda k, x: x * k),
    ('f', 'fn (float $x) => $x > $k || is_nan($x)', lambda k, x: (x > k) | np.isnan(x)),
    ('f', 'fn (float $x, float $y) => $x < $y ? $y - $x : abs($x)', lambda k, x, y: np.where(x < y, y - x, np.abs(x))),
    ('b', 'fn (bool $x, bool $y) => $x && !$y ? $k : 0', lambda k, x, y: np.where(x & ~y, k, 0)),
]
# The kinds of dtype, the closure, its starts, the same in Python, and whether it is associative.
FOLDS = [
    ('iu', 'fn (int $a, int $b) => $a ^ $b', (0, 77), lambda a, b: a ^ b, True),
    ('iu', 'fn (int $a, int $b) => max($a, $b)', (-2 ** 63, 5), max, True),
    ('iu', 'fn (int $a, int $b) => $b !== 0 ? $b : $a', (0, 3), lambda a, b: b or a, True),
    ('iu', 'fn (int $a, int $b) => $a !== 0 ? $a : $b', (0, 0, 3), lambda a, b: a or b, True),
    ('iu', 'fn ($a, $b) => $a + ($b & 255) ** 2', (0, 1000, None), lambda a, b: (a or 0) + (b & 255) ** 2, False),
    ('iu', 'fn ($a, $b) => $b > 2 ? $a + 1 : $a', (0, -7), lambda a, b: a + (b > 2), False),
    ('iu', 'fn ($a, $b) => ($b & 1023) - $a', (0, 9), lambda a, b: (b & 1023) - a, False),
    ('iu', 'fn ($a, $b) => ($a * 31 + ($b & 255)) % 1000003', (0, 17), lambda a, b: (a * 31 + (b & 255)) % 1000003, False),
    ('iu', 'fn ($a, $b) => $b & 1 ? min($a, $b >> 1) : $a', (0, 99), lambda a, b: min(a, b >> 1) if b & 1 else a, False),
    ('f', 'fn (float $a, float $b) => $b != 0.0 ? $b : $a', (0.0, 2.5), lambda a, b: b if b != 0 else a, True),
    ('f', 'fn (int $a, float $b) => $a + ($b > 0.5 ? 2 : -1)', (0, 4), lambda a, b: a + (2 if b > 0.5 else -1), False),
    ('f', 'fn (float $a, float $b) => $a / 2 + ($b < 1 ? 1 : 0)', (0.0, 8.0), lambda a, b: a / 2 + (b < 1), False),
    ('b', 'fn (bool $a, bool $b) => $a !== $b', (False, True), lambda a, b: a != b, True),
    ('b', 'fn (int $a, bool $b) => $b ? $a + 1 : 0', (0, 5), lambda a, b: a + 1 if b else 0, False),
]
FILTERS = [
    ('iu', 'fn (int $x) => $x % 3 === 0', lambda x: np.fmod(x, 3) == 0),
    ('iu', 'fn (int $x) => intdiv(64, $x & 63) > 2', lambda x: quotient(64, x) > 2),
    ('f', 'fn (float $x) => !($x <= 0.5)', lambda x: ~(x <= 0.5)),
    ('b', 'fn (bool $x) => !$x', np.logical_not),
]


def as_seen(*values):
    """What the closure gets: int64, or floats as wide as the widest array and at least float32."""
    if values[0].dtype.kind == 'f':
        dtype = np.result_type(np.float32, *filter(is_array, values))
    else:
        dtype = bool if values[0].dtype.kind == 'b' else np.int64
    return [np.array(value).astype(dtype) for value in values]


def array_of(p, kinds):
    dtype = p.dtype(kinds)
    return p.existing(lambda v: v.dtype.kind in kinds) or p.input(p.elements(p.shape(), dtype))


def escaped(code):
    return code.replace('{', '{{').replace('}', '}}')


def apply(p):
    kinds, closure, function = p.form.choice(MAPS)
    arrays = [array_of(p, kinds)]
    if '$y' in closure:
        arrays.append(operands.partner(p, arrays[0].shape, arrays[0].dtype, kinds))
    k = p.fill.randint(-40, 40) / 4 if kinds == 'f' else p.fill.randint(-99, 99)
    # The capture changes right after the call, which must not matter.
    p.step('map', f'{{0}}->map({escaped(closure)}{", {1}" if "$y" in closure else ""})',
           lambda *values: function(k, *as_seen(*values)), *arrays,
           statement=f'$k = {k}; {{name}} = {{expression}}; $k = 0;')


def mix(p):
    """An int of 32 or 64 bits meets a float32 in float64, and what PHP's own numbers give is not rounded first."""
    def model(x, y):
        x, y = np.broadcast_arrays(x.astype(np.int64).astype(np.float64), y.astype(np.float64))
        return x - (late - early) * y

    if not p.rules.double:
        return
    ints = p.input(p.elements(p.shape(), np.dtype(p.form.pick(np.int32, np.int64))))
    floats = operands.laid_out(p, p.elements(operands.smaller_shape(p, ints.shape), np.dtype(np.float32)))
    early = 1.7e9 + p.fill.randint(0, 999) / 8
    # With a factor of 1 the product is exact. In float32 the two would be equal.
    late = early + 1
    p.step('map', '{0}->map(fn (int $x, float $y) => $x - ($late - $early) * $y, {1})', model, ints, floats,
           statement=f'[$early, $late] = [{early}, {late}]; {{name}} = {{expression}};')


def folded(p, name, a):
    """As array_reduce() does it: one element after the other."""
    def model(a, initial):
        x = as_seen(a)[0].ravel()
        carries = list(accumulate([initial, *x.tolist()], step))
        dtype = np.dtype(type(starts[0]))
        if dtype.kind != 'f':
            return np.array(carries[1:] if name == 'scan' else carries[-1], dtype)
        true = np.array(carries[1:] if name == 'scan' else carries[-1], WIDE)
        dtype = x.dtype if name == 'scan' else p.rules.float
        return Expected(true.astype(dtype)) if p.rules.double else within_ulps(true, dtype, 2)

    _, closure, starts, step, is_associative = p.form.choice([row for row in FOLDS if a.dtype.kind in row[0]])
    vouched = ', associative: true' if is_associative and p.form.chance(0.7) else ''
    initial = p.form.choice(starts)
    p.step(name, f'{{0}}->{name}({escaped(closure)}, {{1}}{vouched})', model, a, initial if a.size else starts[0])


def fold(p):
    folded(p, 'reduce', array_of(p, p.form.pick('iu', 'iu', 'iu', 'f', 'f', 'b')))


def scan(p, a):
    folded(p, 'scan', a)


def keep(p, a):
    _, closure, holds = p.form.choice([row for row in FILTERS if a.dtype.kind in row[0]])
    p.step('filter', f'{{0}}->filter({escaped(closure)})', lambda a: a[holds(*as_seen(a))], a)
