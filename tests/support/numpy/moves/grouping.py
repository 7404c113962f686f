"""Counts and sums for each key or bin."""

from functools import partial

import numpy as np

import data
import keys
import sums
from expected import INVALID, WIDE, Expected, Refused

from . import operands

REDUCTIONS = ['sum', 'mean', 'min', 'max', 'count']


def unique_model(a):
    values, counts = np.unique(a, return_counts=True)
    return Expected(values, either_zero=True), counts


def unique(p, a):
    p.pair('unique', unique_model, a)


def by_key(a, its_keys):
    if a.shape != its_keys.shape:
        raise Refused(INVALID)
    return a.ravel()[np.argsort(its_keys, None, kind='stable')]


def group_model(rules, a, its_keys, reduction):
    if reduction not in REDUCTIONS:
        raise Refused(INVALID)
    x, (groups, counts) = by_key(a, its_keys), unique_model(its_keys)
    starts = np.cumsum(counts) - counts
    if reduction == 'count':
        return groups, counts
    if reduction in ('min', 'max'):
        function = np.minimum if reduction == 'min' else np.maximum
        return groups, Expected(function.reduceat(x, starts), either_zero=True)
    if reduction == 'sum' and a.dtype.kind != 'f':
        return groups, np.add.reduceat(x, starts, dtype=x.sum().dtype)
    return groups, sums.of_runs(x, counts, a.dtype if a.dtype.kind == 'f' else rules.float, reduction == 'mean')


def values_for(p, its_keys):
    shape = (*its_keys.shape[:-1], its_keys.shape[-1] + 1) if p.fill.chance(0.02) else its_keys.shape
    old = p.existing(lambda v: v.shape == shape) if p.form.chance(0.3) else None
    return old or operands.stored(p, p.elements(shape, p.dtype()))


def group(p, its_keys):
    reduction = p.form.pick('sum', 'sum', *REDUCTIONS)
    p.pair('groupBy', partial(group_model, p.rules), values_for(p, its_keys), its_keys,
           'median' if p.fill.chance(0.01) else reduction)


def bincount_model(rules, a, weights=None, length=0):
    if a.dtype.kind == 'f' or (a < 0).any():
        raise Refused(INVALID)
    counts = np.bincount(a.ravel().astype(np.int64), minlength=length)
    return counts if weights is None else sums.of_runs(by_key(weights, a), counts, rules.float)


def bincount(p, a):
    weights = values_for(p, a) if p.form.chance(0.6) else None
    if a.dtype.kind != 'f':
        p.allow(int(p.trial.values[a.name].max(initial=0)) // 2)
    length = p.fill.weighted({0: 12, 7: 2, data.length(p.fill, min(p.largest, 9000)): 4, -1: 0.3})
    p.method('bincount', partial(bincount_model, p.rules), a, *([weights, length] if weights or length else []))


def histogram_model(rules, a, bins, bounds=None):
    """NumPy finds a bin by division and mends it by one place. This is what that stands for."""
    x = a.ravel().astype(np.uint8) if a.dtype.kind == 'b' else a.ravel()
    edges = np.histogram_bin_edges(x, bins, bounds and tuple(map(float, bounds)))
    dtype = rules.narrow(edges.dtype)
    # With no float64, wide ints are binned exactly, and only the edges that are returned are rounded.
    is_exact = rules.lacks_float(a) and np.abs(edges).max() < 2.0 ** 62
    edges = edges.astype(WIDE if is_exact else dtype)
    if not (edges[:-1] < edges[1:]).all() or not np.isfinite(edges).all():
        raise Refused(INVALID)
    x = x.astype(edges.dtype) if bounds else np.clip(x.astype(edges.dtype), edges[0], edges[-1])
    places = np.searchsorted(edges[:-1], x[(x >= edges[0]) & (x <= edges[-1])], 'right') - 1
    return np.bincount(places, minlength=bins), Expected(edges.astype(dtype), either_zero=True)


def histogram(p, a):
    bins = p.fill.weighted({1: 1, 3: 2, 10: 4, 100: 2, data.length(p.fill, min(p.largest, 70000)): 4, 0: 0.2})
    finite = p.trial.values[a.name].astype(np.float64)
    finite = finite[np.isfinite(finite)]
    # Ends that are elements, so that many elements lie on an edge.
    own = sorted(float(p.fill.choice(finite)) for _ in range(2)) if finite.size else [0, 1]
    bounds = p.fill.pick(None, None, None, own, own, [0, bins], [-2.5, 1000], [0.1, 0.7])
    bounds = p.fill.pick([1, 0], [0, float('inf')]) if p.fill.chance(0.02) else bounds
    p.pair('histogram', partial(histogram_model, p.rules), a, bins, *([bounds] if bounds else []))


def count(p):
    move = p.form.weighted({unique: 2, group: 4, bincount: 3, histogram: 2})
    if move is bincount and p.form.chance(0.8):
        move(p, operands.stored(p, keys.make(p, p.shape(), p.dtype('biu'), are_bins=True)))
    else:
        move(p, operands.hard_or_any(p))
