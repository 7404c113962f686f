"""Running sums, and the selections that rest on them."""

import numpy as np

import sums
from expected import INVALID, Refused

from . import closures, indexing, operands


def cumsum(p, a, *axis):
    p.method('cumsum', lambda a, axis=None: sums.running(a, axis), a, *axis)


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
    a, way = p.array(), p.form.weighted({'cumsum': 4, 'scan': 1, 'select': 5})
    if way == 'cumsum':
        cumsum(p, a, *([] if p.form.chance(0.35) else [operands.axis_of(p, a.ndim)]))
    else:
        (select if way == 'select' else closures.scan)(p, a)
