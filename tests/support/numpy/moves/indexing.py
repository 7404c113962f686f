"""Reading through ints, slices, index arrays and masks."""

import math
from functools import partial

import numpy as np

from expected import INVALID, OUT_OF_RANGE, Expected, Refused

from . import elementwise, operands


def position(p, length):
    return p.fill.pick(length, -length - 1) if p.form.chance(0.03) or not length else p.fill.randrange(-length, length)


def some_slice(p, length):
    step = p.form.weighted({None: 10, 2: 2, 3: 1, -1: 3, -2: 1})
    has_start, has_stop = p.form.chance(0.5), p.form.chance(0.5)
    if p.form.chance(0.1):
        return slice(p.fill.randint(-length - 2, length + 2), p.fill.randint(-length - 2, length + 2), step)
    # Few are cut off, so that the view stays longer than 1, and its kernels the same.
    spare = min(3, max(0, length - 1 - abs(step or 1)) // 2)
    head, tail = p.fill.randint(min(1, spare), spare), p.fill.randint(min(1, spare), spare)
    start, stop = (head, length - tail) if (step or 1) > 0 else (length - 1 - head, tail - 1)
    start, stop = (n - length if p.fill.chance(0.4) and 0 <= n < length else n for n in (start, stop))
    return slice(start if has_start else None, stop if has_stop and tail else None, step)


def basic_index(p, shape):
    """Ints, slices, new axes and an ellipsis, for NumPy."""
    parts = [p.form.weighted({position: 2, some_slice: 6, None: 2}) for _ in shape]
    parts = [part(p, length) if part else slice(None) for part, length in zip(parts, shape)]
    way = p.form.weighted({'all': 6, 'leading': 3, 'ellipsis': 2})
    cut = p.form.randrange(len(parts))
    if way == 'leading':
        parts = parts[:cut + 1]
    elif way == 'ellipsis':
        parts[cut:p.form.randint(cut + 1, len(parts))] = [...]
    if p.form.chance(0.15):
        parts.insert(p.form.randint(0, len(parts)), None)
    return tuple(parts)


def brackets(p, index):
    """The same for PHP."""
    def text(part):
        if not isinstance(part, slice):
            return '...' if part is ... else p.fill.pick('None', 'null') if part is None else str(part)
        return ':'.join('' if n is None else str(n) for n in (part.start, part.stop, part.step)).removesuffix(':')

    if p.form.chance(0.7) and all(type(part) is int for part in index):
        return ''.join(f'[{part}]' for part in index)
    return "['" + ', '.join(map(text, index)) + "']"


def view(p, a=None, index=None):
    a = a or p.array()
    index = index or basic_index(p, a.shape)
    return p.step('view', '{0}' + brackets(p, index), lambda a: Expected(a[index], view=True), a)


def indexes(p, length, shape=None, list_chance=0.3):
    """With duplicates and negative ones, and now and then one that is out of range."""
    dtype = np.dtype(np.int64) if p.form.chance(0.5) else p.form.choice([t for t in p.rules.dtypes if t.kind in 'iu'])
    if shape is None:
        count = p.fill.randint(2, max(3, min(p.room, 2 * length)))
        shape = p.form.weighted({(count,): 16, (2, count // 2 + 1): 3, (0,): 0.5, (1,): 0.4})
    p.allow(math.prod(shape))
    info, random = np.iinfo(dtype), np.random.default_rng(p.fill.getrandbits(64))
    values = random.integers(max(info.min, -length), min(info.max, max(0, length - 1)), shape, endpoint=True)
    if p.form.chance(0.05) and values.size:
        outside = p.fill.pick(length, -length - 1, 2 ** 32)
        values.flat[p.fill.randrange(values.size)] = max(info.min, min(info.max, outside))
    result = operands.listed_or_laid_out(p, values.astype(dtype), list_chance)
    if p.form.chance(0.3) and not isinstance(result, list):
        # So that they are computed, and not only loaded.
        return p.method('or', np.bitwise_or, result, 0)
    return result


def compared(p, a):
    name = p.form.pick('gt', 'le', 'ne')
    return p.method(name, partial(elementwise.binary_model, p.rules, name), a, p.fill.randint(0, 2))


def mask(p, a):
    if p.form.chance(0.5):
        return compared(p, a)
    shape = a.shape[:p.form.randint(1, a.ndim)]
    shape = (shape[0] + 1, *shape[1:]) if p.form.chance(0.04) else shape
    return operands.listed_or_laid_out(p, p.elements(shape, np.dtype(bool)), 0.3)


def checked(index, length, result_size):
    """As NumPy takes it. Its versions disagree on a bad index that selects nothing."""
    index = np.array(index)
    if index.dtype.kind == 'b':
        return index
    if ((index < -length) | (index >= length)).any():
        raise Refused(OUT_OF_RANGE, late=True, optional=result_size == 0)
    # Of repeated indexes, NumPy writes the last in their memory's order.
    return index.astype(np.int64, order='C')


def take(a, index, axis=None):
    if axis is not None and not -a.ndim <= axis < a.ndim:
        raise Refused(INVALID)
    rest = 1 if axis is None else math.prod(np.delete(a.shape, axis))
    return np.take(a, checked(index, a.size if axis is None else a.shape[axis], rest), axis)


def take_along(a, index, axis=-1):
    if not -a.ndim <= axis < a.ndim:
        raise Refused(INVALID)
    return np.take_along_axis(a, checked(index, a.shape[axis], math.prod(np.delete(a.shape, axis))), axis)


def gather(p):
    a, way = p.array(), p.form.pick('indexes', 'mask', 'take', 'takeAlong')
    axis = 0 if way == 'indexes' else None if way == 'take' and p.form.chance(0.3) else operands.axis_of(p, a.ndim)
    length = a.size if axis is None else a.shape[axis % a.ndim]
    if way == 'mask':
        p.step('[mask]', '{0}[{1}]', lambda a, mask: a[np.array(mask)], a, mask(p, a))
    elif way == 'takeAlong':
        shape = [1 if p.form.chance(0.1) else n for n in a.shape]
        shape[axis % a.ndim] = p.fill.randint(2, max(2, length + 1))
        p.method(way, take_along, a, indexes(p, length, tuple(shape)), *([] if axis == -1 else [axis]))
    else:
        index = indexes(p, length)
        p.allow(math.prod(operands.shape_of(index)) * a.size // max(1, length))
        if way == 'take':
            p.method(way, take, a, index, axis)
        else:
            p.step('[indexes]', '{0}[{1}]', lambda a, index: take(a, index, 0), a, index)
