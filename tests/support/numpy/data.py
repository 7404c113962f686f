"""Lengths, elements and numbers, with many at the edges."""

import math

import numpy as np

BLOCKS = [4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072]
EDGES = [
    0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 1.5, 2.5, -2.5, 0.49999997, 0.49999999999999994, 127.5, 128.0, -129.0, 255.9,
    256.0, 2049.0, 65504.0, 65519.9, 65520.0, 2.0 ** 23 + 1, 2.0 ** 24 + 1, 2.0 ** 31, -2.0 ** 31, 2.0 ** 32,
    2.0 ** 52 + 1, 2.0 ** 63, -2.0 ** 63, 2.0 ** 64, 1 + 2.0 ** -11 + 2.0 ** -40, math.pi, math.pi / 2, 88.7, -103.0,
    709.7, 1e-8, 1e22, *[math.nan, math.inf, -math.inf, -0.0] * 3,
]


def length(dice, longest):
    """On or beside a size at which an algorithm may change its ways, or anywhere below one."""
    blocks = [block for block in BLOCKS if block < longest] or [4]
    block = dice.choice(blocks[-3:] if dice.chance(0.6) else blocks)
    return block + dice.pick(-1, 0, 1) if dice.chance(0.7) else dice.randint(block // 2, block)


def edges(dtype, subnormals):
    if dtype.kind == 'f':
        info = np.finfo(dtype)
        own = [info.max, info.min, info.tiny, -info.tiny, info.eps, 1 + info.eps]
        own += [info.smallest_subnormal, -info.tiny / 2] if subnormals else []
        return np.array([*EDGES, *own], dtype)
    if dtype.kind == 'b':
        return np.array([False, True])
    info = np.iinfo(dtype)
    powers = [sign * 2 ** bits for bits in (7, 8, 15, 16, 24, 31, 32, 53, 63) for sign in (1, -1)]
    near = [power + off for power in powers for off in (-1, 0, 1)]
    ends = [info.min, info.min + 1, info.max, info.max - 1, 0, 1, -1, info.bits, info.bits - 1] * 4
    return np.array([value for value in near + ends if info.min <= value <= info.max], dtype)


def elements(dice, shape, dtype, subnormals):
    if dtype.kind == 'c':
        return np.stack([elements(dice, shape, np.finfo(dtype).dtype, subnormals) for _ in 'ri'], -1).view(dtype)[..., 0]
    random, size = np.random.default_rng(dice.getrandbits(64)), math.prod(shape)
    style = dice.weighted({'small': 3, 'plain': 5, 'wide': 2, 'edges': 2, 'level': 1.5, 'units': 1})
    special = edges(dtype, subnormals)
    if style == 'edges':
        values = random.choice(special, size)
    elif style == 'level':
        values = np.full(size, dice.pick(0, 1, 1, 100))
    elif dtype.kind == 'b':
        values = random.random(size) < dice.pick(0.05, 0.5, 0.5, 0.95)
    elif style == 'small':
        values = random.integers(0 if dtype.kind == 'u' else -9, 10, size)
    elif style == 'units':
        # Long products of these neither overflow nor vanish.
        values = random.choice([-1, 1], size) * (random.normal(1, 0.01, size) if dtype.kind == 'f' else 1)
    elif dtype.kind != 'f':
        values = random.integers(-2 ** 63, 2 ** 63, size) >> (56 if style == 'plain' else random.integers(0, 64, size))
    elif style == 'plain':
        values = random.normal(dice.pick(0, 0, 0, 3, 1000), dice.pick(0.4, 1, 30), size)
    else:
        info = np.finfo(dtype)
        signs = random.choice([-1, 1], size)
        values = np.ldexp(signs * random.uniform(1, 2, size), random.integers(info.minexp, info.maxexp, size))
    values = values.astype(dtype)
    # One odd element, often at an end, shows a lost tail.
    for _ in range(dice.pick(0, 0, 1, 2) + (style == 'level') if size else 0):
        values[dice.pick(0, -1, -1, dice.randrange(size), dice.randrange(size))] = random.choice(special)
    return values.reshape(shape)


def number(dice, kind, beside):
    """A PHP number of that kind, which fits the dtype beside it."""
    if kind == 'b':
        return dice.chance(0.5)
    if kind == 'f':
        return dice.pick(*EDGES, 1e300, 1e-300) if dice.chance(0.25) else round(dice.gauss(0, 4), dice.pick(1, 2, 17))
    if dice.chance(0.75):
        return dice.randint(0 if beside.kind == 'u' else -9, 9)
    return min(int(dice.choice(edges(beside if beside.kind in 'iu' else np.dtype(np.int32), False))), 2 ** 63 - 1)
