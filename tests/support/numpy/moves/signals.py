"""Fourier transforms, convolutions and interpolation."""

import math

import numpy as np

import data
from expected import INVALID, WIDE, Expected, Refused

from . import complexes, operands


def along(p, ndim, is_single):
    if is_single:
        return operands.axis_of(p, ndim)
    return p.form.pick(None, tuple(axis - ndim * p.form.chance(0.3) for axis in p.form.shuffled(range(ndim))[:2]))


def transform(p):
    def model(a, lengths, axes):
        if not is_single and axes is None and lengths is not None:
            axes = tuple(range(-len(lengths), 0))
        dtype = p.rules.narrow(np.result_type(a.dtype, 1j))
        wide = complexes.widened(a.astype(dtype if a.dtype.kind == 'c' else np.finfo(dtype).dtype))
        true = getattr(np.fft, name)(wide, lengths, axes)
        # The error is relative to the norm of a line, or of a plane, and grows as the logarithm of its length.
        over = axes if axes is not None else tuple(range(a.ndim))
        count = math.prod(np.take(true.shape, np.atleast_1d(over)).tolist())
        norm = np.sqrt((np.abs(wide) ** 2).sum(over, keepdims=True))
        size = norm * (2 / math.sqrt(count) if name[0] == 'i' else math.sqrt(2 * count))
        is_odd = ~complexes.is_usual(norm * count, dtype) | ~complexes.is_usual(size, dtype)
        return complexes.bounded(true, dtype if np.iscomplexobj(true) else np.finfo(dtype).dtype, size,
                                 2 + math.log2(count), is_odd, ordered=True)

    def length_for(own):
        return p.fill.weighted({own + 1: 2, max(own - 1, 1): 2, data.length(p.fill, 2 * own): 3, 0: 0.1})

    kind, is_single = p.form.pick('fft', 'ifft', 'rfft', 'irfft'), p.form.chance(0.6)
    name = kind + 'n' * (not is_single)
    a = complexes.fresh(p) if p.form.chance(0.05 if kind == 'rfft' else 0.6) else p.array()
    try:
        axes, lengths = along(p, a.ndim, is_single), None
        if p.form.chance(0.35):
            lengths = tuple(length_for(a.shape[axis % a.ndim]) for axis in np.atleast_1d(-1 if axes is None else axes))
            p.allow(a.size * 4 ** len(lengths))
        result = p.step(name, f'Fft::{name}({{0}}, {{1}}, {{2}})', model, a, lengths and (lengths[0] if is_single else lengths), axes)
        if p.form.chance(0.3):
            back = p.form.chance(0.5)
            p.step('shift', f'Fft::{"unshift" if back else "shift"}({{0}}, {{1}})',
                   np.fft.ifftshift if back else np.fft.fftshift, result, along(p, result.ndim, False))
    finally:
        p.variables = [variable for variable in p.variables if variable.dtype.kind != 'c']


def frequencies(p):
    def model(length, spacing):
        true = (np.fft.rfftfreq if is_real else np.fft.fftfreq)(length, spacing)
        return true if p.rules.double else complexes.bounded(true, p.rules.float, np.abs(true), 2)

    is_real = p.form.chance(0.5)
    p.step('frequencies', f'Fft::{"realFrequencies" if is_real else "frequencies"}({{0}}, {{1}})', model,
           p.fill.randint(1, p.room), p.fill.pick(1.0, 0.1, 1 / 44100))


def by_definition(a, kernel, mode):
    """Only the terms that exist are added, so no 0 meets an infinity."""
    small, large = sorted((a, kernel), key=np.size)
    full = np.zeros(np.add(a.shape, kernel.shape) - 1, np.result_type(a, kernel))
    for at in np.ndindex(small.shape):
        full[tuple(slice(i, i + n) for i, n in zip(at, large.shape))] += small[at] * large
    shape = {'full': full.shape, 'same': a.shape, 'valid': np.abs(np.subtract(a.shape, kernel.shape)) + 1}[mode]
    return full[tuple(slice((whole - n) // 2, (whole - n) // 2 + n) for whole, n in zip(full.shape, shape))]


def convolve(p):
    def model(a, kernel, mode):
        signs = set(np.sign(np.subtract(a.shape, np.shape(kernel))))
        if not a.size or a.ndim > 3 or (mode == 'valid' and {-1, 1} <= signs):
            raise Refused(INVALID)
        a, kernel = p.rules.promote(a, kernel)
        kernel = np.flip(kernel.conj() if kernel.dtype.kind == 'c' else kernel) if name == 'correlate' else kernel
        if a.dtype.kind not in 'fc':
            return by_definition(a, kernel, mode)
        x, y, working = complexes.widened(a), complexes.widened(kernel), np.result_type(a.dtype, np.float32)
        true = by_definition(x, y, mode)
        sizes = [np.where(np.isfinite(side), np.abs(side), 0) for side in (x, y)]
        terms = by_definition(*sizes, mode)
        # A transform's error is relative to the norms.
        norms = math.prod(np.sqrt((side ** 2).sum()) for side in sizes) if a.size * kernel.size > 2 ** 19 else 0
        info = np.finfo(working)
        slack = WIDE(info.eps) * ((kernel.size + 2) * terms + 16 * norms) + kernel.size * info.tiny
        slack = slack + (np.abs(true) * 2.0 ** -10 + 2.0 ** -24 if a.dtype == np.float16 else 0)
        waived = (terms + norms > info.max / 4) | (a.dtype.kind == 'c' and ~np.isfinite(true))
        return Expected(true.astype(a.dtype), true, slack, waived, either_zero=True, ordered=True)

    name = p.form.pick('convolve', 'correlate')
    a = complexes.fresh(p) if p.form.chance(0.15) else p.array()
    try:
        longest = p.form.pick(9, 9, round(600 ** (1 / a.ndim)))
        shape = tuple(p.fill.pick(1, 2, 3, p.fill.randint(1, longest), longest) for _ in a.shape)
        p.allow(math.prod(np.add(a.shape, shape).tolist()))
        values = p.elements(shape, a.dtype if p.form.chance(0.7) else p.dtype())
        kernel = operands.listed_or_laid_out(p, values, 0 if values.dtype.kind == 'c' or a.dtype.kind == 'c' else 0.2)
        p.method(name, model, a, kernel, p.form.pick('full', 'same', 'valid'))
    finally:
        p.variables = [variable for variable in p.variables if variable.dtype.kind != 'c']


def interpolate(p):
    def model(x, points, values, *ends):
        x, points, values = (np.asarray(side).astype(p.rules.float) for side in (x, points, values))
        if not (points[:-1] <= points[1:]).all():
            raise Refused(INVALID)
        true = np.where(np.isnan(x), np.nan, np.interp(x, points, values, *ends))
        size = np.abs(values[np.isfinite(values)]).max(initial=0).astype(WIDE)
        is_odd = not complexes.is_usual(size * size, p.rules.float)
        return Expected(true.astype(p.rules.float), true, 8 * np.finfo(p.rules.float).eps * size, is_odd, either_zero=True)

    x, count = p.array(), p.fill.randint(1, min(p.room, 300))
    random = np.random.default_rng(p.fill.getrandbits(64))
    points = np.sort(random.integers(-20, 20, count) / 2)[::-1 if p.fill.chance(0.03) else 1].astype(np.float32)
    values = operands.laid_out(p, p.elements((count,), p.dtype()))
    p.static('interp', model, x, operands.listed_or_laid_out(p, points, 0.3), values, *p.form.pick([], [-1.5, 7.0]))
