"""The static methods that make an array."""

import base64
import io
import math

import numpy as np

import data
from expected import INVALID, WIDE, Expected, Refused, within_ulps
from rules import as_element

from . import operands


def create(p):
    p.form.weighted({filled: 4, arange: 3, linspace: 2, random: 3, from_list: 2, from_memory: 3})(p)


def default(p, dtype, sample=1.0):
    return p.rules.narrow(np.array(sample).dtype) if dtype is None else dtype


def dtype_or_none(p, kinds='biuf'):
    return None if p.form.chance(0.3) else p.dtype(kinds)


def filled(p):
    name, dtype, shape = p.form.pick('zeros', 'ones', 'full', 'full'), dtype_or_none(p), p.shape()
    shape = shape[0] if len(shape) == 1 else shape
    if name == 'full':
        value = operands.number(p, default(p, dtype))
        p.static(name, lambda *_: np.full(shape, as_element(value, default(p, dtype, value))), shape, value, dtype)
    else:
        p.static(name, lambda *_: getattr(np, name)(shape, default(p, dtype)), shape, dtype)


def arange(p):
    count = 0 if p.form.chance(0.05) else data.length(p.fill, p.room)
    if p.form.chance(0.5):
        dtype = dtype_or_none(p, 'iuf')
        start, step = p.fill.randint(0, 20), p.fill.pick(1, 1, 2, 7, -1, -3)
        if dtype is not None and dtype.itemsize < 4:
            count = min(count, 14 if dtype.itemsize == 1 else 280)
        start -= min(0, step * (count + 1))
        stop = start + step * count
    else:
        dtype = dtype_or_none(p, 'f')
        # In a narrow dtype, NumPy's step is the difference of two rounded elements. These need no rounding.
        steps = (0.1, -0.3, 1e-3, 2.5) if default(p, dtype) == np.float64 else (0.25, -0.5, 2.0)
        start, step = p.fill.randint(-8, 8) / 4, p.fill.choice(steps)
        stop = start + step * (count - p.fill.pick(0, 0.5))
    arguments = (stop, None, 1) if p.form.chance(0.25) and count < 200 and stop < 100 else (start, stop, step)
    p.static('arange', lambda a, b, c, _: np.arange(a, b, c, default(p, dtype, a)), *arguments, dtype)


def linspace(p):
    def model(start, stop, count, _):
        exact = np.linspace(start, stop, count, dtype=default(p, dtype))
        if p.rules.double:
            return exact
        expected = within_ulps(np.linspace(start, stop, count).astype(WIDE), exact.dtype, 1)
        expected.slack = expected.slack + 4 * np.finfo(np.float32).eps * max(abs(start), abs(stop))
        expected.either_zero = True
        return expected

    dtype = dtype_or_none(p, 'f')
    count = p.form.pick(0, 1, 2) if p.form.chance(0.15) else data.length(p.fill, p.room)
    p.static('linspace', model, round(p.fill.gauss(0, 9), 2), round(p.fill.gauss(0, 9), 1), count, dtype)


def philox(seed, shape):
    """The numbers A and B of the reference's page on Philox."""
    low, counter = 0xffffffff, np.arange(math.prod(shape), dtype=np.uint64).reshape(shape)
    words, key = [counter, counter * 0, counter * 0, counter * 0], [seed & low, seed >> 32 & low]
    for _ in range(10):
        first, second = words[0] * 0xD2511F53, words[2] * 0xCD9E8D57
        words = [second >> 32 ^ words[1] ^ key[0], second & low, first >> 32 ^ words[3] ^ key[1], first & low]
        key = [key[0] + 0x9E3779B9 & low, key[1] + 0xBB67AE85 & low]
    return words[0] << 32 | words[1], words[2] << 32 | words[3]


def random(p):
    def uniform(*_):
        bits = np.finfo(default(p, dtype)).nmant + 1
        return ((philox(seed, shape)[0] >> 64 - bits) / 2.0 ** bits).astype(default(p, dtype))

    def normal(*_):
        # NumPy has no counterpart, so this checks little but that fusing changes nothing.
        return Expected(np.zeros(shape, default(p, dtype)), np.zeros(shape, WIDE), 9)

    def integer(*_):
        a, b = (words.astype(object) for words in philox(seed, shape))
        return (least + ((a << 64 | b) * (most - least + 1) >> 128)).astype(default(p, dtype, 1))

    name, shape, seed = p.form.pick('uniform', 'normal', 'randomInt'), p.shape(), p.fill.randint(-2 ** 63, 2 ** 63 - 1)
    dtype = dtype_or_none(p, 'iu' if name == 'randomInt' else 'f')
    if name == 'randomInt':
        least, most = sorted(data.number(p.fill, 'i', default(p, dtype, 1)) for _ in range(2))
        p.static(name, integer, shape, least, most, seed, dtype)
    else:
        p.static(name, uniform if name == 'uniform' else normal, shape, seed, dtype)


def from_list(p):
    def model(*_):
        array = as_element(values, default(p, dtype, values))
        # The float32 that stands in for float64 may make no number infinite.
        if dtype is None and (np.isinf(array) != np.isinf(values)).any():
            raise Refused(INVALID)
        return array

    dtype, shape = dtype_or_none(p), tuple(max(1, min(n, 5)) for n in p.shape()[:3])
    kind = operands.number_kind(p, default(p, dtype), 'biuf')
    values = np.reshape([data.number(p.fill, kind, default(p, dtype)) for _ in range(math.prod(shape))], shape).tolist()
    source = p.form.pick('{0}', '(fn () => yield from {0})()')
    p.step('fromArray', f'DeviceArray::fromArray({source}, {{1}})', model, values, dtype)


def from_memory(p):
    way, dtype = p.form.pick('fromBuffer', 'HostBuffer', 'load'), p.dtype()
    array = p.elements(p.shape(), dtype)
    if way == 'load' or array.size == 0:
        stored = array.astype(dtype.newbyteorder(p.form.pick('<', '>')), order=p.form.pick('C', 'F'))
        np.save(file := io.BytesIO(), stored)
        p.step('load', "DeviceArray::load(fopen({0}, 'r'))", lambda _: Expected(stored.astype(dtype), view=True),
               f'data:;base64,{base64.b64encode(file.getvalue()).decode()}')
    elif way == 'fromBuffer':
        p.step(way, 'DeviceArray::fromBuffer(Buffer::fromString(CommandQueue::shared()->getContext(), {0}, {1}), {2})',
               lambda *_: array, array.tobytes(), dtype, array.shape)
    else:
        p.step('fromArray', 'DeviceArray::fromArray(HostBuffer::fromString({0}, {1}))', lambda *_: array.ravel(),
               array.tobytes(), dtype)
