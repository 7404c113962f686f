"""map(), reduce(), scan() and filter(), with closures whose results are exact."""

import numpy as np

from expected import Expected, Refused
from rules import is_array

from . import operands


def quotient(x, y):
    x, y = np.broadcast_arrays(x, y)
    if ((y & 63) == 0).any():
        raise Refused('DivisionByZeroError', late=True)
    return (x - np.fmod(x, y & 63)) // (y & 63)


def last_nonzero(x):
    places = np.maximum.accumulate(np.where(x != 0, np.arange(x.size), -1))
    return np.where(places < 0, 0, x[places])


def first_nonzero(x):
    return last_nonzero(np.where(np.cumsum(x != 0) == 1, x, 0))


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
# The same, with the neutral value and all running results. Those that keep the first or the last do not commute.
FOLDS = [
    ('iu', 'fn (int $a, int $b) => $a ^ $b', 0, np.bitwise_xor.accumulate),
    ('iu', 'fn (int $a, int $b) => max($a, $b)', -2 ** 63, np.maximum.accumulate),
    ('iu', 'fn (int $a, int $b) => $b !== 0 ? $b : $a', 0, last_nonzero),
    ('iu', 'fn (int $a, int $b) => $a !== 0 ? $a : $b', 0, first_nonzero),
    ('f', 'fn (float $a, float $b) => $b != 0.0 ? $b : $a', 0.0, last_nonzero),
    ('b', 'fn (bool $a, bool $b) => $a !== $b', False, np.logical_xor.accumulate),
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


def fold(p):
    def model(a, _):
        x = as_seen(a)[0].ravel()
        return Expected(running(x)[-1] if x.size else x.dtype.type(initial))

    kinds, closure, initial, running = p.form.choice(FOLDS)
    p.step('reduce', f'{{0}}->reduce({escaped(closure)}, {{1}})', model, array_of(p, kinds), initial)


def scan(p, a):
    _, closure, initial, running = p.form.choice([row for row in FOLDS if a.dtype.kind in row[0]])
    # -0.0 is not quite kept by the neutral 0.0.
    p.step('scan', f'{{0}}->scan({escaped(closure)}, {{1}})',
           lambda a, _: Expected(running(as_seen(a)[0].ravel()), either_zero=True), a, initial)


def keep(p, a):
    _, closure, holds = p.form.choice([row for row in FILTERS if a.dtype.kind in row[0]])
    p.step('filter', f'{{0}}->filter({escaped(closure)})', lambda a: a[holds(*as_seen(a))], a)
