"""Sorts, and what rests on the order of elements."""

from functools import partial

import numpy as np

import data
import keys
from expected import INVALID, WIDE, Expected, Refused, ulp

from . import operands, reductions


def order(a, descending=False, axis=-1):
    if descending:
        a = -a if a.dtype.kind == 'f' else ~a
    return np.argsort(a, axis, kind='stable')


def sorted_model(a, descending=False, axis=-1):
    return np.take_along_axis(a, order(a, descending, axis), axis)


def direction(p, axis):
    return p.fill.pick([], [False], [True], [True]) if axis == -1 else [p.fill.chance(0.5), axis]


def sort(p, a, axis=-1):
    p.method('sort', sorted_model, a, *direction(p, axis))


def argsort(p, a, axis=-1):
    p.method('argsort', order, a, *direction(p, axis))


def top_model(a, k, largest=True, axis=-1):
    both = sorted_model(a, largest, axis), order(a, largest, axis)
    if not 0 <= k <= a.shape[axis]:
        raise Refused(INVALID)
    return [np.take(each, range(k), axis) for each in both]


def top(p, a, axis=-1):
    length = a.shape[axis % a.ndim]
    k = p.fill.pick(0, 1, 2, 10, 10, length, length - 1, p.fill.randint(0, length), *(
        data.length(p.fill, most) for most in (20, 70, 300, 2100, length)))
    k = p.fill.pick(-1, length + 1) if p.fill.chance(0.02) else max(0, min(k, length))
    p.pair('topK', top_model, a, k, *direction(p, axis))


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


def quantile_model(rules, a, q=0.5, axis=None, keep=False, skips=False):
    q, dtype = np.array(q, np.float64), a.dtype if a.dtype.kind == 'f' else rules.float
    if not ((q >= 0) & (q <= 1)).all():
        raise Refused(INVALID)
    count = np.sum((a == a) | (not skips), axis=axis, keepdims=keep)
    if not a.size:
        return Expected(np.full((*q.shape, *count.shape), np.nan, dtype))
    axes = np.arange(a.ndim) if axis is None else np.atleast_1d(axis).astype(int)
    x = np.sort(np.moveaxis(a, axes, range(-len(axes), 0)).astype(np.float64).reshape(count.size, -1))
    lines, last = np.arange(count.size).reshape(count.shape), np.maximum(count - 1, 0)
    rank = np.multiply.outer(q, last)
    low, high = (np.where(np.isnan(x[lines, last]), np.nan, x[lines, side(rank).astype(int)]).astype(WIDE)
                 for side in (np.floor, np.ceil))
    true = np.where(low == high, low, low + (high - low) * (rank % 1))
    slack = np.where(low == high, 0, ulp(true, dtype) / 2 + 4 * ulp(np.maximum(abs(low), abs(high)), rules.float))
    # Beside an infinity, NumPy has that or NaN, as the rank is nearer to one side or the other.
    waived = (low != high) & ~(high - low <= np.finfo(rules.float).max) & ~np.isnan(low)
    return Expected(true.astype(dtype), true, slack, waived, either_zero=True)


def quantile(p, a, *along):
    def share():
        if p.fill.chance(0.01):
            return p.fill.pick(-0.01, 1.01, float('nan'))
        whole = p.fill.randrange(max(1, a.size)) / max(1, a.size - 1)
        return p.fill.pick(0.0, 1.0, 0.25, 0.5, 0.99, whole, p.fill.random(), p.fill.random())

    way, model = p.fill.pick('median', 'number', 'list'), partial(quantile_model, p.rules)
    if way == 'median':
        p.method('median', lambda a, *rest: model(a, 0.5, *rest), a, *along)
    else:
        shares = share() if way == 'number' else [share() for _ in range(p.fill.pick(1, 3, 3 if along else 20))]
        p.method('quantile', model, a, shares, *along)


def quantile_along(p):
    skips = p.form.chance(0.4)
    a = reductions.with_gaps(p, p.shape()) if skips and p.form.chance(0.7) else operands.hard_or_any(p)
    axis = p.form.weighted({None: 1, operands.axis_of(p, a.ndim): 5, operands.axes_of(p, a.ndim): 2})
    quantile(p, a, axis, p.form.chance(0.3), skips)


def search_fresh(p):
    dtype = p.dtype()
    search(p, keys.make(p, p.shape(), dtype), keys.make(p, p.shape(), dtype))


def rank(p):
    move = p.form.weighted({sort: 3, argsort: 3, top: 4, quantile: 2, quantile_along: 4, search_fresh: 2})
    if move in (search_fresh, quantile_along):
        return move(p)
    a = operands.hard_or_any(p)
    move(p, a, *([operands.axis_of(p, a.ndim)] if move is not quantile and p.form.chance(0.35) else []))
