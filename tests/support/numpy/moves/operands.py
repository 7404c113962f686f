"""Operands that suit an array: numbers, lists, new arrays, views and earlier results."""

import math

import numpy as np

import data
import keys
import php
from expected import Expected
from program import Variable


def broadcasts_to(shape, target):
    return len(shape) <= len(target) and all(n in (1, m) for n, m in zip(shape[::-1], target[::-1]))


def shape_of(operand):
    return operand.shape if isinstance(operand, Variable) else np.shape(operand)


def laid_out(p, array):
    """A variable with these elements, which is often a view."""
    layout = p.form.weighted({'plain': 7, 'transposed': 1, 'reversed': 1, 'offset': 1})
    if layout == 'plain' or p.is_plain:
        return p.input(array)
    if layout == 'transposed':
        return p.method('transpose', lambda a: Expected(a.T, view=True), p.input(np.array(array.T, order='C')))
    if layout == 'reversed':
        stored, text, index = array[..., ::-1], '..., ::-1', np.s_[..., ::-1]
    else:
        stored, text, index = np.concatenate([np.ones((1, *array.shape[1:]), array.dtype), array]), '1:', np.s_[1:]
    return p.step('view', '{0}[{1}]', lambda a, _: Expected(a[index], view=True), p.input(stored.copy()), text)


def stored(p, array):
    """Or else an expression, which an algorithm may compute as it reads."""
    if p.is_plain or p.form.chance(0.7):
        return laid_out(p, array)
    name, undo = ('neg', np.negative) if array.dtype.kind == 'f' else ('not', np.invert)
    return p.method(name, undo, laid_out(p, undo(array)))


def hard_or_any(p):
    return p.array() if p.form.chance(0.6) else stored(p, keys.make(p, p.shape(), p.dtype()))


def listed_or_laid_out(p, array, chance):
    is_list = p.form.chance(chance)
    return array.tolist() if is_list and php.can_list(array) and array.size < 5000 else laid_out(p, array)


def smaller_shape(p, shape):
    if p.form.chance(0.5):
        return shape
    return tuple(1 if p.form.chance(0.3) else n for n in shape[p.form.randrange(len(shape)):])


def number_kind(p, dtype, kinds):
    weights = {'b': 1, 'i': 6 if dtype.kind == 'f' else 14, 'f': 12 if dtype.kind == 'f' else 4}
    return p.form.weighted({kind: weight for kind, weight in weights.items() if kind in kinds})


def number(p, dtype, kinds='biuf'):
    kind = number_kind(p, dtype, kinds)
    if p.form.chance(0.06) and kind == 'i':
        return p.fill.pick(-1, -129, 128, 256, 65536, -2 ** 31 - 1, 2 ** 32, 2 ** 63 - 1, -2 ** 63)
    return data.number(p.fill, kind, dtype)


def partner(p, shape, dtype, kinds='biuf', mend=lambda values: values, grows=True):
    """An operand for an array of that shape and dtype. `mend` replaces values that would make the step throw."""
    way = p.form.weighted({'number': 28, 'list': 9, 'old': 36, 'new': 23, 'outer': 2 * grows, 'misfit': 2})
    if way == 'number' or not shape:
        return mend(np.array(number(p, dtype, kinds))).item()
    if way == 'old':
        def suits(v):
            fits = broadcasts_to(v.shape, shape) or (grows and broadcasts_to(shape, v.shape))
            return fits and v.dtype.kind in kinds
        if old := p.existing(lambda v: v is not p.variables[-1] and suits(v)):
            return old
    own = smaller_shape(p, shape)
    if way == 'outer':
        own = (2, *(3 if n == 1 else 1 for n in shape))[-8:]
        p.allow(math.prod(own) * math.prod(shape))
    elif way == 'misfit':
        own = (*own[:-1], own[-1] + 2)
    elif way == 'list' and 0 < math.prod(own) < 5000:
        kind = number_kind(p, dtype, kinds)
        pool = np.array([data.number(p.fill, kind, dtype) for _ in range(12)])
        return mend(np.random.default_rng(p.fill.getrandbits(64)).choice(pool, own)).tolist()
    same = p.form.chance(0.5) and dtype.kind in kinds
    return laid_out(p, mend(p.elements(own, dtype if same else p.dtype(kinds))))


def axis_of(p, ndim):
    """Now and then one that the array lacks."""
    return p.form.pick(ndim, -ndim - 1) if p.form.chance(0.02) else p.form.randrange(-ndim, ndim)


def axes_of(p, ndim):
    """Some of them in any order, and now and then none or one twice."""
    axes = [axis - ndim * p.form.chance(0.3) for axis in p.form.shuffled(range(ndim))[:p.form.randint(1, ndim)]]
    return tuple(p.form.weighted({(): 1, (axes[0] % ndim, *axes[:7]): 0.5, tuple(axes): 30}))
