"""Complex arrays. They stay within one move, which makes several steps, so that no other move meets them."""

import math

import numpy as np

from expected import INVALID, WIDE, Expected, Refused
from program import Abandoned

from . import indexing, operands, rearranging, shapes, writes

ARITHMETIC = {'add': np.add, 'sub': np.subtract, 'mul': np.multiply, 'div': np.divide}
# With the error that each may have, in epsilons of the result's magnitude.
FUNCTIONS = {'abs': 5, 'angle': 7, 'sign': 8, 'sqrt': 8, 'exp': 12, 'log': 12, 'log2': 13, 'log10': 13,
             'sin': 12, 'cos': 12, 'tan': 32, 'sinh': 12, 'cosh': 12, 'tanh': 32}
TESTS = {'isNan': np.isnan, 'isFinite': np.isfinite, 'isInf': np.isinf}
REFUSED = ['floor()', 'max()', 'argmin()', 'sort()', 'gt(0)', 'mod(2)', 'median()', 'unique()', 'astype(DType::float32)']


def widened(a):
    return np.asarray(a).astype(np.clongdouble if np.iscomplexobj(a) else WIDE)


def is_usual(a, dtype):
    """Finite, and far enough from the ends of the range for any intermediate result."""
    info, size = np.finfo(dtype), np.abs(widened(a))
    return (size < info.max / 4) & ((size == 0) | (size > info.tiny / info.eps))


def bounded(true, dtype, size, epsilons, waived=False, ordered=False):
    """Within so many epsilons of `size`. What is not finite, or has a part that overflows, has no one answer."""
    true, info = np.asarray(true), np.finfo(dtype)
    slack = epsilons * (WIDE(info.eps) * size + info.tiny)
    return Expected(true.astype(dtype), true, slack, waived | ~(size < info.max / 4) | ~np.isfinite(true),
                    either_zero=True, ordered=ordered)


def fresh(p, shape=None):
    return operands.laid_out(p, p.elements(shape or p.shape(), p.form.choice(p.rules.complexes)))


def partner(p, a):
    way = p.form.weighted({'complex': 5, 'real': 3, 'pair': 2 * (a.shape[-1] != 2), 'number': 2, 'old': 3})
    if way == 'pair':
        return complex(p.fill.randint(-9, 9) / 2, p.fill.randint(-9, 9) / 4)
    if way == 'number':
        return p.fill.randint(-9, 9) * p.form.pick(1, 0.5)
    if way == 'old':
        return p.existing(lambda v: v.dtype.kind == 'c' and operands.broadcasts_to(v.shape, a.shape)) or a
    shape = operands.smaller_shape(p, a.shape)
    return fresh(p, shape) if way == 'complex' else operands.laid_out(p, p.elements(shape, p.dtype()))


def assemble(p, _):
    def model(real, imag):
        real, imag = np.broadcast_arrays(*p.rules.promote(real, imag))
        result = np.empty(real.shape, p.rules.narrow(np.result_type(real.dtype, np.complex64)))
        result.real, result.imag = real, imag
        return result

    shape = p.shape()
    real = operands.stored(p, p.elements(shape, p.dtype()))
    p.static('complex', model, real, operands.stored(p, p.elements(operands.smaller_shape(p, shape), real.dtype)))


def calculate(p, a):
    def model(x, y):
        dtype = p.rules.common(x, y)
        x, y = (widened(side) for side in p.rules.promote(x, y))
        true = ARITHMETIC[name](x, y)
        size = np.abs(x) + np.abs(y) if name in ('add', 'sub') else np.abs(true)
        return bounded(true, dtype, size, 10 if name == 'div' else 2, ~(is_usual(x, dtype) & is_usual(y, dtype)))

    name, other = p.form.choice(list(ARITHMETIC)), partner(p, a)
    sign = {'add': '+', 'sub': '-', 'mul': '*', 'div': '/'}[name]
    if p.form.chance(0.3):
        p.step(f'complex {name}', f'({{0}}) {sign} {{1}}', model, other, a)
    else:
        p.step(f'complex {name}', f'{{0}}->{name}({{1}})', model, a, other)


def raise_to(p, a):
    def model(z, w):
        z, logarithm = widened(z), np.log(widened(z))
        true = np.where(z == 0, z ** w, np.exp(w * logarithm))
        sensitivity = np.where(z == 0, 0, np.abs(w * logarithm)) + abs(w) + 1
        is_tame = is_usual(z ** math.ceil(abs(w)), a.dtype) & is_usual(z, a.dtype)
        return bounded(true, a.dtype, np.abs(true), 16 * sensitivity, ~is_tame)

    p.step('complex pow', '{0} ** {1}', model, a, p.form.pick(2, 3, -1, -2, 0, 7, 0.5, 1.5, *[0.5 - 1j] * (a.shape[-1] != 2)))


def function(p, a):
    def model(z):
        true = getattr(np, name)(widened(z))
        dtype = a.dtype if np.iscomplexobj(true) else np.finfo(a.dtype).dtype
        is_odd = ~np.isfinite(z)
        if not p.rules.subnormals:
            is_odd |= ~is_usual(z, dtype)
        # A sum of a sine and a cosine: either may overflow where the other is small.
        if name in ('sin', 'cos', 'sinh', 'cosh'):
            is_odd |= np.abs(z.imag if len(name) == 3 else z.real) > np.log(np.finfo(dtype).max)
        return bounded(true, dtype, np.abs(true), FUNCTIONS[name], is_odd)

    name = p.form.choice(list(FUNCTIONS))
    p.step(f'complex {name}', f'{{0}}->{name}()', model, a)


def exactly(p, a):
    way = p.form.pick('real', 'imag', 'conj', 'neg', 'test', 'eq', 'astype', 'where', 'copy', 'toArray', 'refused')
    label = f'complex {way}'
    if way in ('real', 'imag'):
        p.method(way, lambda z: Expected(getattr(z, way), view=True), a)
        writes.probe(p)
    elif way in ('conj', 'neg'):
        p.step(label, f'{{0}}->{way}()', np.conj if way == 'conj' else np.negative, a)
    elif way == 'test':
        name = p.form.choice(list(TESTS))
        p.step(label, f'{{0}}->{name}()', TESTS[name], a)
    elif way == 'eq':
        name = p.form.pick('eq', 'ne')
        p.step(label, f'{{0}}->{name}({{1}})', lambda *sides: np.equal(*p.rules.promote(*sides)) == (name == 'eq'),
               a, partner(p, a))
    elif way == 'astype':
        p.step(label, '{0}->astype({1})', np.ndarray.astype, a, p.form.pick(*p.rules.complexes, np.dtype(bool)))
    elif way == 'where':
        mask = operands.laid_out(p, p.elements(operands.smaller_shape(p, a.shape), np.dtype(bool)))
        p.step(label, 'DeviceArray::where({0}, {1}, {2})', lambda mask, *sides: np.where(mask, *p.rules.promote(*sides)),
               mask, *p.form.shuffled([a, partner(p, a)]))
    elif way == 'copy':
        code = p.form.pick('clone {0}', 'DeviceArray::fromBuffer({0}->copy()->buffer(), {0}->shape())')
        p.step(label, code if a.size else 'clone {0}', np.array, a)
    elif way == 'toArray' and a.size:
        p.step(label, 'DeviceArray::fromArray({0}->toArray(), {1})', np.array, a, a.dtype)
    elif a.size:
        def refuse(_):
            raise Refused(INVALID)

        p.step('complex refused', '{0}->' + p.form.choice(REFUSED), refuse, a)


def reduce(p, a):
    def model(z, axis):
        if name in ('any', 'all'):
            return getattr(np, name)(z, axis)
        wide, real = widened(z), np.finfo(z.dtype).dtype
        count = max(z.size if axis is None else z.shape[axis], 1)
        is_odd = ~is_usual(wide * wide if name in ('var', 'norm') else wide, real).all()
        if name == 'prod':
            # No partial product may leave the range.
            is_odd |= np.abs(np.log(np.abs(np.where(wide == 0, 1, wide)))).sum(axis) > np.log(np.finfo(real).max) / 2
            true = wide.prod(axis)
            return bounded(true, z.dtype, np.abs(true), 2 * count, is_odd, ordered=True)
        if name in ('var', 'norm'):
            true = wide.var(axis) if name == 'var' else np.sqrt((np.abs(wide) ** 2).sum(axis))
            size = true + np.sqrt(true * (np.abs(wide) ** 2).mean(axis)) if name == 'var' else true
            return bounded(true, real, size, 64, is_odd, ordered=True)
        total = getattr(np, name)
        return bounded(total(wide, axis), z.dtype, total(np.abs(wide), axis), min(count, 256) + 20, is_odd, ordered=True)

    name = p.form.pick('sum', 'mean', 'cumsum', 'prod', 'var', 'norm', 'any', 'all')
    axis = p.form.pick(None, p.form.randrange(-a.ndim, a.ndim))
    p.step(f'complex {name}', f'{{0}}->{name}({{1}})', model, a, axis)


def multiply(p, a):
    def model(x, y):
        dtype = p.rules.common(x, y)
        x, y = (widened(side) for side in p.rules.promote(x, y))
        is_odd = not (is_usual(x * x, dtype).all() and is_usual(y * y, dtype).all())
        return bounded(x @ y, dtype, np.abs(x) @ np.abs(y), 2 * (a.shape[-1] + 2), is_odd, ordered=True)

    shape = (a.shape[-1], *p.form.pick((), (3,), (20,)))
    p.allow(20 * a.size)
    other = fresh(p, shape) if p.form.chance(0.6) else operands.laid_out(p, p.elements(shape, p.dtype('f')))
    p.step('complex matmul', '{0}->matmul({1})', model, a, other)


def select(p, a):
    way = p.form.pick('view', 'take', 'mask', 'join', 'reshape')
    if way == 'view':
        indexing.view(p, a)
    elif way == 'take':
        axis = p.form.randrange(a.ndim)
        index = indexing.indexes(p, a.shape[axis])
        p.allow(math.prod(operands.shape_of(index)) * a.size // max(1, a.shape[axis]))
        p.step('complex take', '{0}->take({1}, {2})', indexing.take, a, index, axis)
    elif way == 'mask':
        mask = operands.laid_out(p, p.elements(a.shape[:p.form.randint(1, a.ndim)], np.dtype(bool)))
        p.step('complex [mask]', '{0}[{1}]', lambda z, mask: z[mask], a, mask)
    elif way == 'join':
        other = fresh(p, a.shape) if p.form.chance(0.6) else operands.laid_out(p, p.elements(a.shape, p.dtype('f')))
        name, join = p.form.pick(('concat', np.concatenate), ('stack', np.stack))
        p.step(f'complex {name}', f'DeviceArray::{name}([{{0}}, {{1}}], -1)',
               lambda *parts: join(p.rules.promote(*parts), -1), a, other)
    else:
        p.method('reshape', shapes.reshape, a, shapes.other_shape(p, a.shape))


def rearrange(p, a):
    r = rearranging
    p.form.pick(r.move, r.flip, r.diagonal, r.broadcast, r.windows, r.triangle, r.roll, r.repeat, r.tile, r.pad)(p, a)


def write(p, a):
    if not p.trial.may_write(a.name):
        raise Abandoned
    way = p.form.pick('slices', 'indexes', 'mask')
    index = {'slices': lambda: indexing.basic_index(p, a.shape),
             'indexes': lambda: p.input(np.arange(a.shape[0])[::-2].copy()),
             'mask': lambda: p.input(p.elements(a.shape, np.dtype(bool)))}[way]()
    shape = writes.selected_shape(p, a, index if way == 'slices' else p.trial.values[index.name])
    value = fresh(p, shape) if shape and p.form.chance(0.6) else 1.5 if 2 in (a.shape[-1], *shape[-1:]) else 1.5 - 2j
    if way == 'slices':
        writes.write_slices(p, 'complex [slices] =', a, index, value)
    else:
        p.write(f'complex [{way}] =', '{0}[{1}] = {2};', writes.store, a, index, value)


def play(p):
    """It leaves its real results to the other moves."""
    moves = {assemble: 1, calculate: 6, raise_to: 1.5, function: 5, exactly: 6, reduce: 4, multiply: 1.5, select: 4,
             rearrange: 2, write: 3}
    try:
        fresh(p)
        for seed in [p.form.getrandbits(64) for _ in range(p.form.randint(2, 4))]:
            p.form.seed(seed)
            try:
                p.form.weighted(moves)(p, p.existing(lambda v: v.dtype.kind == 'c'))
            except Abandoned:
                pass
    finally:
        p.variables = [variable for variable in p.variables if variable.dtype.kind != 'c']
