"""Reductions. Those of floats are held to the error bound of a pairwise sum, around a wider one."""

import math
from functools import partial

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from expected import INVALID, WIDE, Expected, Refused, ulp

from . import operands, rearranging

NAMES = 'sum prod mean norm min max argmin argmax any all var std'.split()


class Terms:
    """The elements in more precision, and how exact the dtype is in which they are added."""

    def __init__(self, a, dtype, axis, keep, keeps_ints, filling=None):
        self.dtype, self.over = dtype, {'axis': axis, 'keepdims': keep}
        self.info = np.finfo(np.float32 if dtype == np.float16 else dtype)
        self.x = a.astype(a.dtype if keeps_ints else dtype).astype(WIDE)
        # With a filling, NaN is passed over.
        self.skips = filling is not None
        self.present = ~np.isnan(self.x) | (not self.skips)
        self.x = np.where(self.present, self.x, filling or 0)
        self.finite = np.where(np.isfinite(self.x), np.abs(self.x), 0)
        self.count = self.total(self.present)
        self.unit = WIDE(self.info.eps) / 2
        self.error = self.unit * (2 + math.log2(max(1, a.size // max(1, np.size(self.count)))))

    def total(self, terms):
        return np.sum(terms, **self.over)

    def expect(self, true, slack, waived):
        true = np.asarray(true)
        slack = slack + ulp(true, self.dtype) / 2
        waived = waived & ~np.isnan(self.x).any(**self.over)
        return Expected(true.astype(self.dtype), true, slack, waived, either_zero=True, ordered=True)

    def root(self, square, slack, waived):
        true = np.sqrt(square)
        slack = np.maximum(np.sqrt(square + slack) - true, true - np.sqrt(np.maximum(square - slack, 0)))
        return self.expect(true, slack + 6 * self.unit * true, waived)

    def sum(self, divisor=1):
        size = self.total(self.finite)
        error = self.error + np.where(divisor == 1, 0, 5 * self.unit)
        return self.expect(self.total(self.x) / WIDE(divisor), error * size / WIDE(divisor), size > self.info.max)

    def mean(self):
        return self.sum(self.count)

    def prod(self):
        factors = np.where(self.finite > 0, self.finite, 1)
        most, least = (np.prod(side(factors, 1), **self.over) for side in (np.maximum, np.minimum))
        true = np.prod(self.x, **self.over)
        waived = (most > self.info.max) | (least < self.info.tiny)
        return self.expect(true, np.abs(true) * self.unit * self.count, waived)

    def norm(self):
        square = self.total(self.x ** 2)
        slack = (self.error + self.unit) * square + self.count * WIDE(self.info.tiny)
        return self.root(square, slack, self.total(self.finite ** 2) > self.info.max)

    def variance(self, ddof):
        around = {**self.over, 'keepdims': True}
        mean = np.sum(self.x, **around) / WIDE(np.sum(self.present, **around))
        square = self.total(np.where(self.present, self.x - mean, 0) ** 2)
        size = self.total(self.finite)
        # An error in the mean adds its square to each term.
        drift = (self.error + 5 * self.unit) * size / np.maximum(1, self.count)
        slack = (self.error + 8 * self.unit) * square + self.count * (drift ** 2 + self.info.tiny)
        divisor = WIDE(np.maximum(0, self.count - ddof))
        divisor = np.where(self.skips & (divisor == 0), np.nan, divisor)
        waived = (size > self.info.max) | (square + slack > self.info.max) | ((divisor == 0) & (square < slack))
        return square / divisor, slack / divisor, waived

    def var(self, ddof=0):
        return self.expect(*self.variance(ddof))

    def std(self, ddof=0):
        return self.root(*self.variance(ddof))


def place_with_gaps(name, a, axis, keep):
    """NumPy takes a gap for an infinity, and may then give its index."""
    best = getattr(np, 'nan' + name[3:])(a, axis=axis, keepdims=True)
    if np.isnan(best).any():
        raise Refused(INVALID, late=True)
    return np.argmax(a == best, axis=axis, keepdims=keep)


def model(rules, name, a, axis=None, keep=False, *rest):
    ddof, skips = (rest[:1], rest[1:]) if name in ('var', 'std') else ((), rest)
    skips = any(skips) and a.dtype.kind == 'f'
    if skips and name in ('argmin', 'argmax'):
        return place_with_gaps(name, a, axis, keep)
    function = getattr(np, {'norm': 'mean'}.get(name, 'nan' + name if skips else name))
    own = np.asarray(function(a, axis=axis, keepdims=keep))
    if name in ('min', 'max'):
        return Expected(own, either_zero=True, ordered=own.dtype.kind == 'f')
    if own.dtype.kind != 'f':
        return own
    terms = Terms(a, rules.narrow(own.dtype), axis, keep, rules.lacks_float(a), int(name == 'prod') if skips else None)
    return getattr(terms, name)(*ddof)


def with_gaps(p, shape):
    values = p.elements(shape, p.dtype('f'))
    gaps = np.random.default_rng(p.fill.getrandbits(64)).random(shape) < p.fill.pick(0.01, 0.2, 0.2, 0.9)
    return operands.stored(p, np.where(gaps, np.nan, values).astype(values.dtype))


def reduce_along(p, name, a, axis, skips):
    arguments = [axis, p.form.chance(0.45)]
    if name in ('var', 'std') and (skips or p.form.chance(0.5)):
        arguments.append(p.fill.pick(0, 1, 1, 2, 5))
    arguments += [True] if skips and name not in ('norm', 'any', 'all') else []
    p.method(name, partial(model, p.rules, name), a, *([] if arguments == [None, False] else arguments))


def trace(p):
    def trace_model(a, *arguments):
        return model(p.rules, 'sum', np.diagonal(a, *arguments), -1)

    a = p.array()
    p.method('trace', trace_model, a, *rearranging.diagonal_arguments(p, a))


def reduce(p):
    name, skips = p.form.pick('sum', 'sum', 'trace', *NAMES), p.form.chance(0.25)
    if name == 'trace':
        return trace(p)
    a = with_gaps(p, p.shape()) if skips and p.form.chance(0.7) else p.array()
    way = p.form.weighted({'all': 3, 'one': 5, 'list': 0 if name.startswith('arg') else 3})
    axis = None if way == 'all' else (operands.axis_of if way == 'one' else operands.axes_of)(p, a.ndim)
    reduce_along(p, name, a, axis, skips)


def slide(p):
    """Many windows, of one axis or two, which share the totals of blocks if they are long."""
    def view(a, lengths):
        return Expected(sliding_window_view(a, lengths, tuple(range(-len(lengths), 0))), view=True)

    name, skips = p.form.pick('min', 'max', 'sum', 'mean', *NAMES), p.form.chance(0.25)
    length = p.form.pick(2, 3, 7, 8, 20, 25, 29, 64, 101, 257, 300, 1009)
    count = p.fill.randint(33, max(40, min(p.room, 4 * p.largest // length)))
    shape, lengths = p.form.pick(((), ()), ((), ()), ((3,), ()), ((36,), (2,)))
    shape, lengths = (*shape, count // math.prod(shape) + 32 + length), (*lengths, length)
    a = with_gaps(p, shape) if skips else operands.stored(p, p.elements(shape, p.dtype()))
    windows = p.method('windows', view, a, lengths)
    reduce_along(p, name, windows, -1 if name.startswith('arg') else tuple(range(-len(lengths), 0)), skips)
    # Other moves would take too long on so many elements.
    p.variables.remove(windows)
