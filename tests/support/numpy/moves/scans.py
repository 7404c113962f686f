"""Running sums, and the selections that rest on them."""

import numpy as np

import sums
from expected import INVALID, WIDE, Expected, Refused, ulp

from . import closures, indexing, operands


def filled(a, neutral, skips):
    return np.where(skips & (a != a), a.dtype.type(neutral), a)


def cumsum(p, a, *arguments):
    p.method('cumsum', lambda a, axis=None, skips=False: sums.running(filled(a, 0, skips), axis), a, *arguments)


def cumprod_model(a, axis=None, skips=False):
    x = filled(a, 1, skips)
    if a.dtype.kind != 'f':
        return np.cumprod(x, axis)
    # Where NumPy's own products stay in the range of floats, so must ours. A zero stays one.
    own = np.cumprod(x.astype(np.float32) if a.dtype == np.float16 else x, axis)
    true, info = np.cumprod(x.astype(WIDE), axis), np.finfo(own.dtype)
    size = np.abs(true)
    has_left = np.isfinite(true) & (size > 0) & ((size > info.max / 2) | (size < 2 * info.tiny))
    slack = size * info.eps * (a.size if axis is None else a.shape[axis]) + ulp(true, a.dtype) / 2
    return Expected(true.astype(a.dtype), true, slack, np.cumsum(has_left, axis) > 0, ordered=True)


def cumprod(p, a, *arguments):
    p.method('cumprod', cumprod_model, a, *arguments)


def diff(p, a):
    p.method('diff', lambda a, *given: np.diff(a, *given).copy(), a,
             *p.form.pick([], [p.form.pick(0, 1, 1, 2, 2, 6, -1), operands.axis_of(p, a.ndim)]))


def filter_model(a, mask):
    if mask.dtype.kind != 'b':
        raise Refused(INVALID)
    return a[np.broadcast_to(mask, a.shape)]


def select(p, a):
    way = p.form.weighted({'nonzero': 2, 'closure': 2, 'compared': 3, 'mask': 3})
    if way == 'nonzero':
        p.method(way, np.flatnonzero, a)
    elif way == 'closure':
        closures.keep(p, a)
    elif way == 'compared':
        p.method('filter', filter_model, a, indexing.compared(p, a))
    else:
        dtype = np.dtype(np.int8 if p.form.chance(0.03) else bool)
        shape = (2, *a.shape[-7:]) if p.form.chance(0.03) else operands.smaller_shape(p, a.shape)
        p.method('filter', filter_model, a, operands.laid_out(p, p.elements(shape, dtype)))


def scan(p):
    a, way = p.array(), p.form.weighted({cumsum: 4, cumprod: 2, diff: 2, 'scan': 1, 'select': 5})
    if way in (cumsum, cumprod):
        way(p, a, *([] if p.form.chance(0.35) else [operands.axis_of(p, a.ndim), p.form.chance(0.3)]))
    elif way is diff:
        diff(p, a)
    else:
        (select if way == 'select' else closures.scan)(p, a)
