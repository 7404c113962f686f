"""Counts and sums for each key or bin."""

from functools import partial

import numpy as np

import data
import keys
import sums
from expected import INVALID, WIDE, Expected, Refused

from . import operands, ordering, reductions

REDUCTIONS = ['sum', 'mean', 'min', 'max', 'count']


def sortable(a):
    """With AVX-512, NumPy 2.5 can leave float16 out of order."""
    return a.astype(np.float32) if a.dtype == np.float16 else a


def unique_model(a):
    values, counts = np.unique(sortable(a), return_counts=True)
    return Expected(values.astype(a.dtype), either_zero=True), counts


def unique(p, a):
    if p.form.chance(0.6):
        return p.pair('unique', unique_model, a)
    p.pair('unique', lambda a, _: (*unique_model(a), np.unique(sortable(a), return_inverse=True)[1].reshape(a.shape)),
           a, True, places=('[0]', '[1]', '[2]'))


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
           'mode' if p.fill.chance(0.01) else reduction)


def statistic_of(rules, rows, reduction, ddof):
    if reduction == 'count':
        return Expected(np.array(len(rows)))
    if reduction == 'median' or isinstance(reduction, float):
        return ordering.quantile_model(rules, rows, 0.5 if reduction == 'median' else reduction, 0)
    result = reductions.model(rules, reduction, rows, 0, False, *([ddof] if reduction in ('var', 'std') else []))
    if not isinstance(result, Expected):
        return Expected(result)
    # The terms may be added one by one.
    result.slack = result.slack * (2 + len(rows) / 4)
    return result


def statistics_model(rules, a, reduction, ddof, *all_keys):
    shape = all_keys[0].shape
    if shape != a.shape[:len(shape)]:
        raise Refused(INVALID)
    codes = np.stack([np.unique(sortable(each), return_inverse=True)[1].ravel() for each in all_keys], 1)
    _, firsts, groups = np.unique(codes, return_index=True, return_inverse=True, axis=0)
    rows = a.reshape(len(codes), *a.shape[len(shape):])
    parts = [statistic_of(rules, rows[groups.ravel() == group], reduction, ddof) for group in range(len(firsts))]
    # With no group, one of ones still shows the dtype and the shape.
    parts = parts or [statistic_of(rules, np.ones((1, *rows.shape[1:]), a.dtype), reduction, ddof)]

    def joined(field):
        return np.stack([np.broadcast_to(field(part), part.value.shape) for part in parts])[:len(firsts)]

    values = Expected(joined(lambda part: part.value), waived=joined(lambda part: part.waived), either_zero=True)
    if values.value.dtype.kind == 'f':
        values.true = joined(lambda part: WIDE(part.value) if part.true is None else part.true)
        values.slack, values.ordered = joined(lambda part: WIDE(part.slack)), True
    return [*(Expected(each.ravel()[firsts], either_zero=True) for each in all_keys), values]


def group_further(p, _):
    """Rows, several keys, and the statistics that take more than one pass."""
    a, count = operands.hard_or_any(p), p.form.pick(1, 1, 1, 2, 3)
    shape = a.shape[:p.form.pick(1, 1, a.ndim, p.form.randint(1, a.ndim))]
    random, all_keys = np.random.default_rng(p.fill.getrandbits(64)), []
    for _ in range(count):
        pool = keys.make(p, (p.fill.pick(2, 5, 60 if count == 1 else 6),), p.dtype())
        all_keys.append(operands.stored(p, pool[(random.random(shape) ** p.fill.pick(1, 6) * len(pool)).astype(int)]))
    reduction = p.form.pick(*REDUCTIONS, 'var', 'std', 'median', p.fill.random())
    places = ', '.join(f'{{{i + 3}}}' for i in range(count))
    is_list = count > 1 or p.form.chance(0.2)
    p.pair('groupBy', partial(statistics_model, p.rules), a, reduction, p.fill.pick(0, 1), *all_keys,
           places=[*(f'[0][{i}]' if is_list else '[0]' for i in range(count)), '[1]'],
           arguments=f'{f"[{places}]" if is_list else places}, {{1}}, {{2}}')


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
    move = p.form.weighted({unique: 2, group: 4, group_further: 5, bincount: 3, histogram: 2})
    if move is bincount and p.form.chance(0.8):
        move(p, operands.stored(p, keys.make(p, p.shape(), p.dtype('biu'), are_bins=True)))
    else:
        move(p, operands.hard_or_any(p))
