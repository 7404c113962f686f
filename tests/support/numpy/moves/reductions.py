"""Reductions. Those of floats are held to the error bound of a pairwise sum, around a wider one."""

import math
from functools import partial

import numpy as np

from expected import WIDE, Expected, ulp

from . import operands


class Terms:
    """The elements in more precision, and how exact the dtype is in which they are added."""

    def __init__(self, a, dtype, axis, keep, keeps_ints):
        self.dtype, self.over = dtype, {'axis': axis, 'keepdims': keep}
        self.info = np.finfo(np.float32 if dtype == np.float16 else dtype)
        self.x = a.astype(a.dtype if keeps_ints else dtype).astype(WIDE)
        self.finite = np.where(np.isfinite(self.x), np.abs(self.x), 0)
        self.count = a.size if axis is None else a.shape[axis]
        self.unit = WIDE(self.info.eps) / 2
        self.error = self.unit * (2 + math.log2(max(1, self.count)))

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
        error = self.error + (0 if divisor == 1 else 5 * self.unit)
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
        square = self.total((self.x - np.sum(self.x, **around) / WIDE(self.count)) ** 2)
        size = self.total(self.finite)
        # An error in the mean adds its square to each term.
        drift = (self.error + 5 * self.unit) * size / max(1, self.count)
        slack = (self.error + 8 * self.unit) * square + self.count * (drift ** 2 + self.info.tiny)
        divisor = WIDE(max(0, self.count - ddof))
        waived = (size > self.info.max) | (square + slack > self.info.max) | ((divisor == 0) & (square < slack))
        return square / divisor, slack / divisor, waived

    def var(self, ddof=0):
        return self.expect(*self.variance(ddof))

    def std(self, ddof=0):
        return self.root(*self.variance(ddof))


def model(rules, name, a, axis=None, keep=False, *ddof):
    own = np.asarray((np.linalg.norm if name == 'norm' else getattr(np, name))(a, axis=axis, keepdims=keep))
    if name in ('min', 'max'):
        return Expected(own, either_zero=True, ordered=own.dtype.kind == 'f')
    if own.dtype.kind != 'f':
        return own
    return getattr(Terms(a, rules.narrow(own.dtype), axis, keep, rules.lacks_float(a)), name)(*ddof)


def reduce(p):
    name = p.form.pick('sum', 'sum', 'sum', *'prod mean norm min max argmin argmax any all var std'.split())
    a = p.array()
    arguments = [None if p.form.chance(0.3) else operands.axis_of(p, a.ndim), p.form.chance(0.45)]
    if name in ('var', 'std') and p.form.chance(0.5):
        arguments.append(p.fill.pick(1, 1, 2, 5))
    p.method(name, partial(model, p.rules, name), a, *([] if arguments == [None, False] else arguments))
