"""Reading, writing and adding at indexes for several axes."""

import numpy as np

from expected import INVALID, OUT_OF_RANGE, Refused

from . import indexing, operands, writes


def entries_for(p, a):
    count = p.fill.randint(2, max(3, min(p.room, 2 * a.size)))
    shapes = p.form.pick([(count,)] * 8, [(count // 3 + 1, 1), (3,)] * 4)[:p.form.randint(1, min(a.ndim, 3))]
    entries = [indexing.position(p, length) if p.form.chance(0.2) else indexing.indexes(p, length, shape)
               for length, shape in zip(a.shape, shapes)]
    if p.form.chance(0.1):
        entries = [operands.listed_or_laid_out(p, p.elements(a.shape[:1], np.dtype(bool)), 0.3)]
    shape = (*np.broadcast_shapes(*map(operands.shape_of, entries)), *a.shape[len(entries):])
    p.allow(np.prod(shape))
    return entries, shape


def index_of(a, entries, *errors):
    try:
        return tuple(indexing.checked(entry, length, a[(slice(0, 1),) * len(entries)].size)
                     for entry, length in zip(entries, a.shape))
    except Refused as refused:
        raise Refused(OUT_OF_RANGE, *errors, late=True, optional=refused.optional) from None


def pick(p):
    a = p.array()
    p.method('pick', lambda a, *entries: a[index_of(a, entries)], a, *entries_for(p, a)[0])


def add_at(a, index, value):
    selected = a[index]
    terms = np.empty_like(selected)
    writes.store(terms := np.atleast_1d(terms), np.s_[...], value)
    np.add.at(a, index, terms.reshape(np.shape(selected)))


def write(p):
    a, name = p.existing(lambda v: p.trial.may_write(v.name)), p.form.pick('put', 'addAt')
    if a is None or (name == 'addAt' and a.dtype.kind in 'fc'):
        # Small whole numbers add up exactly, in any order.
        dtype = p.dtype()
        a = operands.laid_out(p, (p.elements(p.shape(), np.dtype(np.int8)) % 5 + 1).astype(dtype))
    entries, shape = entries_for(p, a)
    if name == 'addAt' and a.dtype.kind == 'f':
        own = operands.smaller_shape(p, shape) if shape else ()
        value = operands.laid_out(p, (p.elements(own, np.dtype(np.int8)) % 3).astype(a.dtype)) if own else 1
        p.allow(np.prod(shape) * (p.largest // 250 if a.dtype == np.float16 else 1))
    else:
        value = writes.value_for(p, a, shape)

    def model(a, value, *entries):
        index = index_of(a, entries, INVALID)
        if not a.flags.writeable:
            raise Refused(INVALID)
        (writes.store if name == 'put' else add_at)(a, index, value)

    places = ', '.join(f'{{{i + 2}}}' for i in range(len(entries)))
    p.write(name, f'{{0}}->{name}([{places}], {{1}});', model, a, value, *entries)
