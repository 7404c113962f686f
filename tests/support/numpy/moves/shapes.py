"""Reshaping, joining and copying."""

import math
from functools import partial

import numpy as np

from expected import INVALID, Expected, Refused
from program import Variable
from rules import rounds_ints

from . import elementwise, indexing, operands, writes


def reshape(a, shape):
    result = a.reshape(shape)
    return Expected(result, view=True) if np.may_share_memory(result, a) or a.size == 0 else result


def other_shape(p, shape):
    way = p.form.weighted({'flat': 3, 'merge': 3, 'shuffle': 3, 'unit': 2, 'split': 2, 'misfit': 0.5})
    shape, at = list(shape), p.form.randrange(len(shape))
    if way == 'flat':
        return p.form.pick(-1, math.prod(shape))
    if way == 'merge':
        shape[at:at + 2] = [math.prod(shape[at:at + 2])]
    elif way == 'shuffle':
        shape = p.form.shuffled(shape)
    elif way == 'split':
        factor = next((n for n in (2, 3, 5) if shape[at] % n == 0), 1)
        shape[at:at + 1] = [factor, shape[at] // factor]
    else:
        shape.insert(at, 1 if way == 'unit' else 2)
    if p.form.chance(0.3):
        shape[p.form.randrange(len(shape))] = -1
    return tuple(shape)


def rearrange(p):
    a, way = p.array(), p.form.weighted({'reshape': 4, 'transpose': 5, 'flatten': 1})
    if way == 'reshape':
        if p.form.chance(0.4):
            a = indexing.view(p, a, tuple(indexing.some_slice(p, length) for length in a.shape))
        p.method(way, reshape, a, other_shape(p, a.shape))
    elif way == 'flatten':
        p.method(way, np.ravel, a)
    else:
        axes = tuple(axis - a.ndim * p.form.chance(0.2) for axis in p.form.shuffled(range(a.ndim)))
        axes = p.form.weighted({None: 8, axes: 11, (0,) * (a.ndim + 1): 0.5})
        p.method(way, lambda a, axes: Expected(a.transpose(axes), view=True), a, axes)


def join(p):
    a, name = p.array(), p.form.pick('concat', 'stack')
    axis, parts = operands.axis_of(p, a.ndim + (name == 'stack')), [a]
    for _ in range(p.form.pick(0, 1, 1, 1, 2, 4)):
        shape = list(a.shape)
        if name == 'concat' or p.form.chance(0.03):
            shape[axis % a.ndim] = 0 if p.form.chance(0.1) else p.fill.randint(2, 9)
        old = p.existing(lambda v: v.shape == a.shape) if p.form.chance(0.4) else None
        dtype = a.dtype if p.form.chance(0.6) else p.dtype()
        parts.append(old or operands.listed_or_laid_out(p, p.elements(tuple(shape), dtype), 0.15))
    p.allow(a.size * sum(isinstance(part, Variable) for part in parts))

    def model(axis, *parts):
        result = (np.stack if name == 'stack' else np.concatenate)(p.rules.promote(*parts), axis)
        if any(rounds_ints(part, result.dtype) for part in parts):
            raise Refused(INVALID, late=True)
        return result

    places = ', '.join(f'{{{i + 1}}}' for i in range(len(parts)))
    p.step(name, f'DeviceArray::{name}([{places}], {{0}})', model, axis, *p.form.shuffled(parts))


def grow(p):
    """Appends as a loop would, but also twice to one array. Later writes show whether any two share memory."""
    def model(*parts):
        return np.concatenate(parts)

    versions = [p.array()]
    for _ in range(p.form.randint(3, 5)):
        a = versions[-1] if p.form.chance(0.85) else p.form.choice(versions)
        p.allow(2 * a.size)
        if p.form.chance(0.3):
            rows = indexing.view(p, a, np.s_[-1:, ])
        else:
            rows = operands.stored(p, p.elements((p.fill.randint(1, 2), *a.shape[1:]), a.dtype))
        versions.append(p.step('append', 'DeviceArray::concat([{0}, {1}])', model, a, rows))
        if p.form.chance(0.3):
            writes.write_slices(p, '[slices] =', p.form.choice(versions[1:]), np.s_[:1, ], p.fill.randint(0, 1))


def copy(p):
    a = p.array()
    way = p.form.pick('copy', 'clone', 'to', 'evaluate', 'toArray', 'buffer', 'getIterator', 'equals')
    if way == 'evaluate':
        p.method(way, lambda a: Expected(a, view=True), a)
    elif way == 'equals':
        other = p.existing(lambda v: v.shape == a.shape or p.form.chance(0.1)) or a
        equal = partial(elementwise.binary_model, p.rules, 'eq')
        p.method(way, lambda a, b: a.shape == b.shape and equal(a, b).all(), a, other)
    elif way == 'getIterator' and 0 < a.shape[0] < 300:
        row = p.fill.randrange(a.shape[0])
        p.step(way, 'iterator_to_array({0})[{1}]', lambda a, row: Expected(a[row], view=True), a, row)
    elif way == 'toArray' and a.size and a.dtype != np.uint64:
        p.step(way, 'DeviceArray::fromArray({0}->toArray(), {1})', np.array, a, a.dtype)
    elif way == 'buffer' and a.size:
        p.step(way, 'DeviceArray::fromBuffer({0}->copy()->buffer(), {1})', lambda a, _: a, a, a.shape)
    else:
        way = way if way in ('clone', 'to') else 'copy'
        p.step(way, {'copy': '{0}->copy()', 'clone': 'clone {0}', 'to': '{0}->to({0}->queue())'}[way], np.array, a)
