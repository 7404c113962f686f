"""Graphs with reductions and products in the middle, in the forms that the scheduler fuses."""

import math
from functools import partial

import numpy as np

import data

from . import elementwise, operands, products, reductions

STATISTICS = 'sum sum mean norm min max argmin argmax any var std prod'.split()


def reduced(p, a, axis, keeps):
    name = p.form.choice(STATISTICS)
    return p.method(name, partial(reductions.model, p.rules, name), a, axis, keeps)


def combined(p, a, b):
    names = ['add', 'mul', 'maximum', 'lt'] + (['sub', 'sub', 'div'] if a.dtype.kind != 'b' else [])
    name = p.form.choice(names)
    return p.method(name, partial(elementwise.binary_model, p.rules, name), a, b)


def changed(p, a):
    """Now and then one more step."""
    way = p.form.weighted({None: 5, 'number': 2, 'abs': 1, 'sqrt': 1})
    if way == 'number':
        return combined(p, a, p.fill.randint(1, 9))
    return p.method(way, partial(elementwise.unary_model, p.rules, way), a) if way else a


def plain(p, shape, dtype):
    """Elements that neither overflow nor hide the rest behind a NaN."""
    p.allow(math.prod(shape))
    numbers = np.random.default_rng(p.fill.getrandbits(64)).integers(0 if dtype.kind in 'bu' else -40, 40, shape)
    return operands.laid_out(p, (numbers / 8 if dtype.kind == 'f' else numbers % 2 if dtype.kind == 'b' else numbers)
                             .astype(dtype))


def source(p):
    return p.array() if p.form.chance(0.5) else plain(p, p.shape(), p.dtype())


def rows(p):
    """As in softmax: each stage goes back into the elements."""
    a = source(p)
    for _ in range(p.form.randint(1, 3)):
        a = changed(p, combined(p, a, changed(p, reduced(p, changed(p, a), -1, True))))
    if p.form.chance(0.35):
        reduced(p, a, -1, True)


def siblings(p):
    a = source(p)
    axis = None if p.form.chance(0.2) else p.form.randrange(a.ndim)
    results = [changed(p, reduced(p, changed(p, a), axis, True)) for _ in range(p.form.randint(2, 3))]
    total = a if p.form.chance(0.5) else results.pop()
    for result in results:
        total = combined(p, total, result)


def layer(p):
    """A product of several ragged tiles, with steps on both sides."""
    side = min(150, max(6, p.room // 8))
    height, width = (p.fill.randint(side // 4, side) for _ in range(2))
    depth = p.fill.randint(257, 700) if p.form.chance(0.2) and p.room > 300 else p.fill.randint(1, 40)
    batch, dtype = p.form.pick((), (), (2,)), p.dtype()
    left = changed(p, plain(p, (*batch, height, depth), dtype))
    a = products.matmul(p, left, plain(p, (*p.form.pick((), batch), depth, width), dtype))
    for _ in range(p.form.randint(0, 2)):
        a = changed(p, combined(p, a, plain(p, p.form.pick((width,), (height, 1), a.shape), dtype)))
    if p.form.chance(0.6):
        changed(p, reduced(p, a, p.form.pick(-1, -1, -1, -2), p.form.chance(0.5)))


def pairs(p):
    """The differences of all pairs, which are never stored."""
    counts = [data.length(p.fill, min(200, p.room)) for _ in range(2)]
    width, dtype = p.form.pick(2, 3, 4, 9), p.dtype('iuf')
    p.allow(math.prod(counts) * width)
    one, other = plain(p, (counts[0], 1, width), dtype), plain(p, (counts[1], width), dtype)
    differences = p.method('sub', partial(elementwise.binary_model, p.rules, 'sub'), one, other)
    name = p.form.pick('sum', 'norm', 'mean')
    distances = p.method(name, partial(reductions.model, p.rules, name), changed(p, differences), 2, True)
    reduced(p, combined(p, differences, distances) if p.form.chance(0.5) else distances, 1, False)


def build(p):
    p.form.pick(rows, rows, siblings, layer, layer, pairs)(p)
