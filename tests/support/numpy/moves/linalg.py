"""The methods of LinAlg. NumPy's result in float64 is the true one, and the condition says how near ours must be."""

import functools
import math

import numpy as np

import sums
from expected import INVALID, Expected, Refused

from . import operands

CLASS = 'Rindow\\OpenCL\\LinAlg'
# The ratio that LAPACK's own tests allow.
MARGIN = 30
ORDERS = [None, 'fro', 'nuc', 0, 1, -1, 2, -2, 3, 0.5, -1.5, math.inf, -math.inf]


def call(p, name, model, *arguments, after='', around='{}'):
    listed = ', '.join(f'{{{i}}}' for i in range(len(arguments)))
    return p.step(name, around.replace('{}', f'{CLASS}::{name}({listed})') + after, model, *arguments)


def any_dtype(p):
    return p.form.choice(p.rules.complexes) if p.form.chance(0.25) else p.dtype()


def numbers(p, shape, dtype):
    """Small ones, since results that overflow tell nothing."""
    p.allow(math.prod(shape))
    random = np.random.default_rng(p.fill.getrandbits(64))
    if dtype.kind in 'fc':
        return (random.normal(size=shape) + (1j * random.normal(size=shape) if dtype.kind == 'c' else 0)).astype(dtype)
    return random.integers(-4 if dtype.kind == 'i' else 0, 2 if dtype.kind == 'b' else 5, shape).astype(dtype)


def matrices(p, is_square=False, is_dominant=False, batch=None):
    """Now and then one is singular or holds NaN, or all are not square though they must be."""
    batch = p.form.weighted({(): 5, (3,): 3, (2, 1): 1, (1,): 1, (2, 3): 1, (0,): 0.2}) if batch is None else batch
    rows = p.form.weighted({0: 0.3, 1: 1, 2: 2, 3: 3, 5: 1, p.fill.randint(9, 16): 3})
    columns = rows if is_square and p.form.chance(0.97) else p.fill.pick(0, 1, 2, 3, 4, 7, 18, rows)
    a = numbers(p, (*batch, rows, columns), any_dtype(p))
    if is_dominant:
        eye = np.eye(rows, columns, dtype=bool)
        a = np.where(eye, np.array(5 * rows + 3).astype(a.dtype), a & eye if a.dtype == bool else a)
    flaw = p.fill.weighted({None: 20, 'singular': 1, 'nan': 1})
    if a.size and flaw == 'singular':
        a.reshape(-1, rows, columns)[-1, -1] = 0
    elif a.size and flaw == 'nan' and a.dtype.kind in 'fc':
        a.reshape(-1, rows, columns)[-1, -1, 0] = np.nan
    return operands.stored(p, a) if a.dtype.kind != 'c' else operands.laid_out(p, a)


def dtype_of(p, *arrays):
    """Ints and bools are float64. NumPy refuses float16, which here is float32."""
    return p.rules.narrow(np.result_type(np.float32, *(a.dtype if a.dtype.kind in 'fc' else float for a in arrays)))


def real_of(dtype):
    return np.finfo(dtype).dtype


def widened(a):
    if not np.isfinite(a).all():
        raise Refused(INVALID)
    return a.astype(np.complex128 if a.dtype.kind == 'c' else np.float64)


def near(true, dtype, a, size):
    """`size` has a number for each matrix of `a`: what the error may be, over the epsilon and the longer side."""
    true, size = np.asarray(true), np.nan_to_num(size, nan=math.inf, posinf=math.inf)
    size = np.reshape(size, np.shape(size) + (1,) * (true.ndim - np.ndim(size)))
    slack = np.minimum(MARGIN * max(1, *a.shape[-2:]) * float(np.finfo(dtype).eps) * size, 1e300)
    return Expected(true.astype(dtype), true, slack + 1e-300, either_zero=True, ordered=True)


def greatest(a):
    return np.abs(a).max((-2, -1), initial=0)


def condition(a, cutoff=0):
    """Of the singular values that count. It is infinite if one of them lies near the cutoff."""
    s = np.linalg.svd(a, compute_uv=False)
    shares = s / s[..., :1]
    is_doubtful = ((shares > cutoff / 100) & (shares < cutoff * 100)).any(-1)
    return np.where(is_doubtful, math.inf, 1 / np.where(shares >= cutoff, shares, 1).min(-1, initial=1))


def sensitivity(values, size):
    """How far eigenvectors and singular vectors may turn."""
    return size / np.abs(np.diff(values)).min(-1, initial=math.inf) + 1


def right_sides(p, a):
    rows = a.shape[-2] + p.form.chance(0.03)
    batch = p.form.weighted({a.shape[:-2]: 4, (): 2, (2, *(3 if n == 1 else 1 for n in a.shape[:-2])): 2})
    shape = (rows,) if p.form.chance(0.3) else (*batch, rows, p.fill.pick(0, 1, 1, 2, 5))
    return operands.laid_out(p, numbers(p, shape, a.dtype if p.form.chance(0.7) else any_dtype(p)))


def solve(p):
    name = p.form.pick('solve', 'lstsq')
    a = matrices(p, name == 'solve', name == 'solve' or p.form.chance(0.5))

    def model(a, b):
        dtype, columns = dtype_of(p, a, b), b[:, None] if b.ndim == 1 else b
        if name == 'solve' and a.shape[-1] != a.shape[-2]:
            raise Refused(INVALID)
        x = np.zeros(a.mT.shape) @ np.zeros(columns.shape)
        if x.size and a.size:
            a, columns, cutoff = widened(a), widened(columns), max(a.shape[-2:]) * np.finfo(p.rules.float).eps
            x = np.linalg.solve(a, columns) if name == 'solve' else np.linalg.pinv(a, cutoff) @ columns
            kappa = condition(a, cutoff)
            size = kappa * (greatest(x) + (name == 'lstsq') * kappa * greatest(columns) / greatest(a))
        return near(x[..., 0] if b.ndim == 1 else x, dtype, a, size if x.size and a.size else 0)

    call(p, name, model, a, right_sides(p, a))


def invert(p):
    name = p.form.pick('inv', 'pinv', 'det', 'slogdet', 'matrixRank')
    part = p.form.randrange(2)

    def model(given):
        a, dtype = widened(given), dtype_of(p, given)
        cutoff = max(a.shape[-2:]) * np.finfo(dtype if name == 'matrixRank' else p.rules.float).eps
        kappa = condition(a, cutoff)
        if name == 'matrixRank':
            ranks = (s := np.linalg.svd(a, compute_uv=False)) > s[..., :1] * cutoff
            return Expected(np.array(ranks.sum(-1)), waived=np.isinf(kappa))
        if name in ('inv', 'pinv'):
            x = np.linalg.inv(a) if name == 'inv' else np.linalg.pinv(a, cutoff)
            return near(x, dtype, a, kappa * greatest(x))
        if name == 'det':
            return near(np.linalg.det(a), dtype, a, kappa * np.abs(np.linalg.det(a)))
        true = np.linalg.slogdet(a)[part]
        return near(true, real_of(dtype) if part else dtype, a, kappa + np.abs(true))

    is_square = name not in ('pinv', 'matrixRank')
    call(p, name, model, matrices(p, is_square, is_square or p.form.chance(0.5)), after=f'[{part}]' * (name == 'slogdet'))


def cholesky(p):
    def model(a, upper):
        # Only that triangle is read, and only the real parts of its diagonal.
        triangle = widened(np.triu(a) if upper else np.tril(a))
        factor = np.linalg.cholesky(triangle, upper=upper)
        return near(factor, dtype_of(p, a), a, greatest(factor))

    call(p, 'cholesky', model, matrices(p, True, True), p.form.chance(0.3))


def lu(p):
    """NumPy has none, so the factors must give the matrix back."""
    def model(a):
        return near(widened(a), dtype_of(p, a), a, greatest(widened(a)) * 4)

    call(p, 'lu', model, matrices(p), around='(fn ($f) => $f[0]->matmul($f[1]->matmul($f[2])))({})')


def decompose(p):
    """A vector's sign is free, so only magnitudes are compared, and only of the vectors that are unique."""
    name, full = p.form.pick('qr', 'eigh', 'svd'), p.form.chance(0.3)
    part = p.form.randrange(3 if name == 'svd' else 2)
    is_values = (name, part) in (('eigh', 0), ('svd', 1))
    is_alone = is_values and p.form.chance(0.5)

    def model(given, *_):
        a, dtype = widened(np.tril(given) if name == 'eigh' else given), real_of(dtype_of(p, given))
        size, is_free = 2 * greatest(a), full and a.shape[-1] != a.shape[-2]
        if name == 'qr':
            true = np.linalg.qr(a, 'complete' if full else 'reduced')[part]
            kappa = condition(a[..., :a.shape[-2]])
            return near(np.abs(true), dtype, a, kappa * size if part else kappa + (math.inf if is_free else 0))
        parts = np.linalg.eigh(a) if name == 'eigh' else np.linalg.svd(a, full)
        if is_values:
            return near(parts[part], dtype, a, size)
        values = parts[0] if name == 'eigh' else np.concatenate([parts[1], np.zeros((*a.shape[:-2], 1))], -1)
        return near(np.abs(parts[part]), dtype, a, sensitivity(values, size) + (math.inf if is_free and name == 'svd' else 0))

    flags = {'qr': [full], 'eigh': [not is_alone], 'svd': [full, not is_alone]}[name]
    after = '' if is_alone else f'[{part}]' + '->abs()' * (not is_values)
    call(p, name, model, matrices(p, name == 'eigh'), *flags, after=after)


def eig(p):
    """The values come in no order, so their real or imaginary parts are sorted."""
    part, with_vectors = p.form.pick('real', 'imag'), p.form.chance(0.5)

    def model(given, _):
        values, vectors = np.linalg.eig(a := widened(given))
        size = condition(vectors) * greatest(a) + 1e-30
        return near(np.sort(getattr(np, part)(values)), real_of(dtype_of(p, given)), a, size)

    call(p, 'eig', model, matrices(p, True), with_vectors, after='[0]' * with_vectors + f'->{part}()->sort()')


def some_array(p, ndim):
    shape = [p.form.weighted({0: 0.2, 1: 1, p.fill.randint(2, 6): 9}) for _ in range(ndim)]
    return operands.laid_out(p, numbers(p, shape, any_dtype(p)))


def norm(p):
    a = some_array(p, p.form.randint(1, 4))
    axes = p.form.weighted({None: 2, operands.axis_of(p, a.ndim): 3, operands.axes_of(p, a.ndim) or None: 5})

    def model(given, order, axes, keep, vector):
        a, count = widened(given), given.ndim if axes is None else np.size(axes)
        dtype = given.dtype if given.dtype == np.float16 else real_of(dtype_of(p, given))
        if vector or order is None:
            true = np.linalg.vector_norm(a, axis=axes, keepdims=keep, ord=2 if order is None else order)
        else:
            true = np.linalg.norm(a, order, axes, keep)
        size = true + (np.linalg.norm(a) if order == -2 and count == 2 else 0)
        return near(true, dtype, np.empty((1, 1 if dtype == np.float16 else 4)), size)

    order = p.form.choice(ORDERS)
    call(p, 'norm', model, a, order, axes, p.form.chance(0.3), not isinstance(order, str) and p.form.chance(0.3))


def product(a, b):
    if a.dtype.kind != 'c':
        return sums.product(a, b)
    return near(a.astype(complex) @ b, a.dtype, a, np.abs(a).astype(float) @ np.abs(b))


def tensordot(p):
    a = some_array(p, p.form.randint(1, 4))
    count = p.form.randint(0, a.ndim)
    of_a = p.form.shuffled(range(a.ndim))[:count] if (is_listed := p.form.chance(0.6)) else range(a.ndim - count, a.ndim)
    shape = [a.shape[axis] + p.form.chance(0.02) for axis in of_a] + [3, 2][:p.form.randint(count == 0, 2)]
    order = p.form.shuffled(range(len(shape))) if is_listed else range(len(shape))
    b = operands.laid_out(p, numbers(p, [shape[i] for i in order], any_dtype(p)))
    of_b = [list(order).index(i) - len(shape) for i in range(count)]

    def model(a, b, _):
        shape = np.tensordot(np.zeros(a.shape), np.zeros(b.shape), (list(of_a), of_b)).shape
        a, b = p.rules.promote(np.moveaxis(a, list(of_a), range(-count, 0)), np.moveaxis(b, of_b, range(count)))
        rows, depth = math.prod(a.shape[:a.ndim - count]), math.prod(b.shape[:count])
        flat = product(a.reshape(rows, depth), b.reshape(depth, math.prod(b.shape[count:])))
        if not isinstance(flat, Expected):
            return flat.reshape(shape)
        value, true, slack = (np.broadcast_to(x, flat.value.shape).reshape(shape) for x in (flat.value, flat.true, flat.slack))
        return Expected(value.copy(), true, slack, either_zero=True, ordered=True)

    call(p, 'tensordot', model, a, b, [list(of_a), of_b] if is_listed else count)


def exact_unless_complex(true, a, b):
    return true if true.dtype.kind != 'c' else near(true, true.dtype, np.empty((1, 1)), np.abs(a).max(initial=0) * np.abs(b).max(initial=0))


def outer(p):
    def model(a, b):
        a, b = p.rules.promote(a, b)
        return exact_unless_complex(np.outer(a, b), a, b)

    call(p, 'outer', model, some_array(p, p.form.pick(1, 1, 2)), some_array(p, 1))


def cross(p):
    def model(a, b, axis):
        a, b = p.rules.promote(a, b)
        return exact_unless_complex(np.linalg.cross(a, b, axis=axis), a, b)

    axis, length = p.form.pick(-1, -1, 0), 4 if p.form.chance(0.03) else 3
    shapes = [p.form.pick((length,), (5, length), (1, length), (2, 1, length))[::-1 if axis == 0 else 1] for _ in 'ab']
    call(p, 'cross', model, *(operands.laid_out(p, numbers(p, shape, any_dtype(p))) for shape in shapes), axis)


def power(p):
    def model(a, exponent):
        if exponent >= 0 and (a.dtype.kind not in 'fc' or exponent < 2):
            return np.linalg.matrix_power(a, exponent)
        base = np.linalg.inv(widened(a)) if exponent < 0 else np.nan_to_num(a).astype(np.result_type(a, float))
        size = greatest(np.linalg.matrix_power(np.abs(base), abs(exponent))) * abs(exponent)
        true = np.linalg.matrix_power(base, abs(exponent))
        expected = near(true, dtype_of(p, a) if exponent < 0 else a.dtype, a, size)
        expected.waived = ~np.isfinite(a).all() | (size > np.finfo(expected.value.dtype).max).any()
        return expected

    exponent = p.form.pick(-3, -1, 0, 1, 2, 3, 6)
    call(p, 'matrixPower', model, matrices(p, True, exponent < 0), exponent)


@functools.cache
def has_lapack(device):
    return device.run(f'{CLASS}::det([[1]]);') is None


def play(p):
    factorisations = {solve: 4, invert: 5, cholesky: 1.5, lu: 1, decompose: 4, eig: 1, norm: 4, power: 1.5}
    p.form.weighted({tensordot: 2, outer: 0.7, cross: 1} | (factorisations if has_lapack(p.trial.device) else {}))(p)
