"""Sorts, and what rests on the order of elements."""

from functools import partial

import numpy as np

import data
import keys
from expected import INVALID, WIDE, Expected, Refused, ulp

from . import operands


def order(a, descending=False):
    if descending:
        a = -a if a.dtype.kind == 'f' else ~a
    return np.argsort(a, kind='stable')


def sorted_model(a, descending=False):
    return np.take_along_axis(a, order(a, descending), -1)


def sort(p, a):
    p.method('sort', sorted_model, a, *p.fill.pick([], [False], [True], [True]))


def argsort(p, a):
    p.method('argsort', order, a, *p.fill.pick([], [False], [True], [True]))


def top_model(a, k, largest=True):
    if not 0 <= k <= a.shape[-1]:
        raise Refused(INVALID)
    return sorted_model(a, largest)[..., :k], order(a, largest)[..., :k]


def top(p, a):
    length = a.shape[-1]
    k = p.fill.pick(0, 1, 2, 10, 10, length, length - 1, p.fill.randint(0, length), *(
        data.length(p.fill, most) for most in (20, 70, 300, 2100, length)))
    k = p.fill.pick(-1, length + 1) if p.fill.chance(0.02) else max(0, min(k, length))
    p.pair('topK', top_model, a, k, *p.fill.pick([], [True], [False], [False]))


def search_model(rules, a, values):
    try:
        a, values = rules.promote(a, values)
    except OverflowError:
        # As in a comparison, an int need not fit the dtype.
        a, values = rules.promote(a, np.array(values))
    return np.searchsorted(a.ravel(), values)


def search(p, a, values):
    """Sorts it on the host, as a wrong sort() would hide what follows."""
    a = operands.laid_out(p, np.sort(a, None, kind='stable').reshape(a.shape))
    way = p.form.weighted({'number': 2, 'list': 1, 'own': 5, 'other': 2})
    if a.size and values.size and p.fill.chance(0.7):
        random = np.random.default_rng(p.fill.getrandbits(64))
        found = random.choice(p.trial.values[a.name].ravel(), values.shape)
        values = np.where(random.random(values.shape) < 0.5, found, values)
    if way == 'number':
        values = operands.number(p, a.dtype)
    elif way == 'other':
        values = operands.laid_out(p, p.elements(values.shape, p.dtype()))
    else:
        values = operands.listed_or_laid_out(p, values, way == 'list')
    p.method('searchSorted', partial(search_model, p.rules), a, values)


def quantile_model(rules, a, q=0.5):
    q, dtype = np.array(q, np.float64), a.dtype if a.dtype.kind == 'f' else rules.float
    if not ((q >= 0) & (q <= 1)).all():
        raise Refused(INVALID)
    x = np.sort(a.astype(np.float64), None)
    if not x.size or np.isnan(x[-1]):
        return np.full(q.shape, np.nan, dtype)
    rank = q * (x.size - 1)
    low, high = (x[side(rank).astype(int)].astype(WIDE) for side in (np.floor, np.ceil))
    true = np.where(low == high, low, low + (high - low) * (rank % 1))
    slack = np.where(low == high, 0, ulp(true, dtype) / 2 + 4 * ulp(np.maximum(abs(low), abs(high)), np.float64))
    # Beside an infinity, NumPy has that or NaN, as the rank is nearer to one side or the other.
    waived = (low != high) & ~(high - low <= np.finfo(np.float64).max)
    return Expected(true.astype(dtype), true, slack, waived, either_zero=True)


def quantile(p, a):
    def share():
        if p.fill.chance(0.01):
            return p.fill.pick(-0.01, 1.01, float('nan'))
        whole = p.fill.randrange(max(1, a.size)) / max(1, a.size - 1)
        return p.fill.pick(0.0, 1.0, 0.25, 0.5, 0.99, whole, p.fill.random(), p.fill.random())

    way, model = p.fill.pick('median', 'number', 'list'), partial(quantile_model, p.rules)
    if way == 'median':
        p.method('median', model, a)
    else:
        p.method('quantile', model, a, share() if way == 'number' else [share() for _ in range(p.fill.pick(1, 3, 20))])


def search_fresh(p):
    dtype = p.dtype()
    search(p, keys.make(p, p.shape(), dtype), keys.make(p, p.shape(), dtype))


def rank(p):
    move = p.form.weighted({sort: 3, argsort: 3, top: 4, quantile: 2, search_fresh: 2})
    move(p) if move is search_fresh else move(p, operands.hard_or_any(p))
