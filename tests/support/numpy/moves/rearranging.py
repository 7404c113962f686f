"""Views that add, drop, turn or repeat axes, and copies that only move elements."""

import math

import numpy as np

from expected import INVALID, Expected, Refused
from rules import as_element

from . import operands, writes


def viewing(function):
    return lambda *values: Expected(function(*values), view=True)


def squeeze(p, a):
    ones = [axis for axis, length in enumerate(a.shape) if length == 1] or [0]
    p.method('squeeze', viewing(np.squeeze), a, p.form.pick(None, ones[-1] - a.ndim, tuple(ones)))


def expand(p, a):
    axes = operands.axes_of(p, a.ndim + 2)[:2] if p.form.chance(0.3) else operands.axis_of(p, a.ndim + 1)
    p.method('expandDims', viewing(np.expand_dims), a, axes)


def move(p, a):
    source, destination = operands.axes_of(p, a.ndim), tuple(p.form.shuffled(range(a.ndim)))
    if p.form.chance(0.5):
        source, destination = operands.axis_of(p, a.ndim), operands.axis_of(p, a.ndim)
    elif p.form.chance(0.95):
        destination = destination[:len(source)]
    p.method('moveAxis', viewing(np.moveaxis), a, source, destination)


def flip(p, a):
    p.method('flip', viewing(np.flip), a, p.form.pick(None, operands.axis_of(p, a.ndim), operands.axes_of(p, a.ndim)))


def diagonal_arguments(p, a):
    axes = p.form.shuffled(range(-a.ndim, 0))[:2] if p.form.chance(0.5) else []
    return [p.fill.pick(0, 0, 1, -1, p.fill.randint(-9, 9)), *(axes if len(axes) == 2 else [])]


def diagonal(p, a):
    def model(a, *arguments):
        result = np.diagonal(a, *arguments)
        result.flags.writeable = a.flags.writeable
        return result

    p.method('diagonal', viewing(model), a, *diagonal_arguments(p, a))


def broadcast(p, a):
    shape = (*[2] * p.form.randint(0, 1), *(p.fill.randint(2, 4) if n == 1 else n for n in a.shape))
    p.allow(math.prod(shape))
    p.method('broadcastTo', viewing(np.broadcast_to), a, shape[1:] or 0 if p.form.chance(0.04) else shape)


def windows(p, a):
    def model(a, lengths):
        return np.lib.stride_tricks.sliding_window_view(a, lengths, tuple(range(-len(lengths), 0)))

    lengths = tuple(p.fill.pick(1, 2, 3, min(n, 20), min(n, 70), n, p.fill.randint(0, n + 1))
                    for n in a.shape[-p.form.pick(1, 1, 2):])
    p.allow(a.size * math.prod(w * (n - w + 1) / max(1, n) for w, n in zip(lengths[::-1], a.shape[::-1])))
    return p.method('windows', viewing(model), a, lengths)


def reinterpret(p, _):
    def model(a, dtype):
        result = a.view(dtype)
        if not result.flags.aligned:
            raise Refused(INVALID)
        return Expected(result, view=True)

    # A NaN may lose its bits as it is computed or read back, and a bool must be 0 or 1. So only ints are written.
    shape, dtype = p.shape(), p.dtype('iu')
    shape = (*shape[:-1], -shape[-1] % 8 + shape[-1]) if p.fill.chance(0.9) else shape
    values = p.elements(shape, p.dtype())
    p.allow(values.nbytes)
    values = np.where(values == values, values, np.ones_like(values))
    if values.dtype.kind in 'iu' and p.form.chance(0.6):
        p.method('view', model, operands.stored(p, values), dtype)
        return writes.probe(p)
    own = p.dtype()
    p.step('view', '{0}->copy()->view({1})->view({2})->copy()', lambda a, one, other: a.copy().view(one).view(other).copy(),
           operands.stored(p, values), own, dtype)


def triangle(p, a):
    name = p.form.pick('tril', 'triu')
    p.allow(a.size * a.size if a.ndim == 1 else 0)
    p.method(name, getattr(np, name), a, *p.form.pick([], [p.fill.randint(-9, 9)]))


def roll(p, a):
    def shift():
        return p.fill.pick(1, -1, p.fill.randint(-2 * a.size, 2 * a.size))

    axes = p.form.pick(None, operands.axis_of(p, a.ndim), operands.axes_of(p, a.ndim) or 0, (0, 0))
    is_list = isinstance(axes, tuple) and p.form.chance(0.7)
    p.method('roll', np.roll, a, tuple(shift() for _ in axes) if is_list else shift(), axes)


def repeat(p, a):
    axis = None if p.form.chance(0.3) else operands.axis_of(p, a.ndim)
    counts = p.fill.weighted({2: 4, 3: 4, 1: 1, 0: 0.5, -1: 0.2 * bool(a.size)})
    if p.form.chance(0.5):
        length = (a.size if axis is None else a.shape[axis % a.ndim]) + p.fill.chance(0.02)
        random = np.random.default_rng(p.fill.getrandbits(64))
        counts = operands.listed_or_laid_out(p, random.integers(0, 4, length).astype(p.dtype('iu')), 0.3)
    p.allow(3 * a.size)
    p.method('repeat', lambda a, counts, axis: np.repeat(a, np.array(counts).astype(np.int64), axis), a, counts, axis)


def tile(p, a):
    counts = tuple(p.form.weighted({1: 3, 2: 3, 3: 2, 0: 0.2}) for _ in range(p.form.randint(1, min(8, a.ndim + 1))))
    p.allow(a.size * math.prod(counts))
    p.method('tile', np.tile, a, counts[0] if len(counts) == 1 else counts)


def pad(p, a):
    def width():
        return p.fill.weighted({1: 4, 2: 3, 0: 2, 17: 1, -1: 0.1})

    def model(a, widths, mode, *value):
        if mode == 'constant':
            return np.pad(a, widths, constant_values=as_element(value[0], a.dtype) if value else 0)
        # One axis of indexes at a time, since NumPy takes long on an empty array with many axes.
        for axis, pair in enumerate(np.broadcast_to(widths, (a.ndim, 2))):
            a = np.take(a, np.pad(np.arange(a.shape[axis]), pair, mode), axis)
        return a

    widths = p.form.pick(width(), (width(), width()), *[tuple((width(), width()) for _ in a.shape)] * 2)
    p.allow(math.prod(np.add(a.shape, np.broadcast_to(widths, (a.ndim, 2)).sum(1)).tolist()))
    mode = p.form.pick('constant', 'constant', 'edge', 'reflect', 'symmetric', 'wrap')
    value = [operands.number(p, a.dtype)] if mode == 'constant' and p.form.chance(0.6) else []
    p.method('pad', model, a, widths, mode, *value)


def eye(p, _):
    rows, dtype = p.fill.randint(0, math.isqrt(p.room) + 1), p.form.pick(None, p.dtype())
    p.static('eye', lambda rows, columns, k, _: np.eye(rows, columns, k, dtype or p.rules.float),
             rows, p.form.pick(None, p.fill.randint(0, 2 * rows)), p.fill.pick(0, 0, p.fill.randint(-9, 9)), dtype)


def meshgrid(p, a):
    vectors = p.form.shuffled([a, *(operands.laid_out(p, p.elements((n,), p.dtype())) for n in (2, 3)[:p.form.randint(0, 2)])])
    p.allow(6 * a.size)
    which, places = p.form.randrange(len(vectors)), ', '.join(f'{{{i}}}' for i in range(len(vectors)))
    p.step('meshgrid', f'DeviceArray::meshgrid({places})[{which}]', lambda *values: np.meshgrid(*values)[which], *vectors)


def rearrange(p):
    p.form.weighted({squeeze: 1, expand: 1, move: 1, flip: 1, diagonal: 1.5, broadcast: 1.5, windows: 2.5, reinterpret: 2,
                     triangle: 1.5, roll: 2, repeat: 2, tile: 2, pad: 3, eye: 1, meshgrid: 1})(p, p.array())
