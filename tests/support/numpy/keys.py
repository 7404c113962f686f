"""Elements that are hard to sort, select or group."""

import math

import numpy as np

import data

PATTERNS = ['random', 'sorted', 'reversed', 'equal', 'dominant']
# How many values there are to choose from. None is all that the dtype has.
SPANS = [10, 1000, 5000, 100000, None]


def spread(dice, size, dtype, span, subnormals, is_from_zero):
    random = np.random.default_rng(dice.getrandbits(64))
    if dtype.kind == 'b' or (span is None and dice.chance(0.4)):
        return data.elements(dice, (size,), dtype, subnormals)
    if dtype.kind == 'f':
        if span is None:
            values = np.frombuffer(random.bytes(size * dtype.itemsize), dtype)
            is_lost = np.abs(values) < (0 if subnormals else np.finfo(dtype).tiny)
            return np.where(is_lost | (np.isnan(values) & dice.chance(0.5)), dtype.type(0), values)
        values = (random.integers(0, span, size) - dice.pick(0, span // 2)) * dice.pick(1, 1, -1.0, 0.1)
        values = values.astype(dtype)
        if size and dice.chance(0.3):
            places = random.integers(0, size, dice.pick(1, 3, size // 4))
            values[places] = random.choice([0.0, -0.0, np.nan, -np.nan, np.inf, -np.inf], len(places))
        return values
    info = np.iinfo(dtype)
    least = 0 if is_from_zero else info.min
    span = min(span or math.inf, info.max - least + 1)
    least = 0 if is_from_zero else dice.pick(0, 0, -(span // 2), least, info.max)
    least = max(info.min, min(least, info.max - span + 1))
    return random.integers(least, least + span - 1, size, dtype, endpoint=True)


def arranged(dice, values, pattern):
    if pattern == 'random' or not values.size:
        return values
    if pattern in ('sorted', 'reversed'):
        return np.sort(values, kind='stable')[::1 if pattern == 'sorted' else -1].copy()
    share = 1 if pattern == 'equal' else dice.pick(0.9, 0.99, 0.9999)
    # As the least or the greatest, it is what topK() must break ties in.
    common = dice.pick(values[0], values[0], values.min(), values.max())
    return np.where(np.random.default_rng(dice.getrandbits(64)).random(values.size) < share, common, values)


def make(p, shape, dtype, pattern=None, are_bins=False):
    """Bins start at 0, and are few enough to have an element each."""
    p.allow(math.prod(shape))
    span = p.fill.choice(SPANS)
    if are_bins:
        span = min(span or 2 ** 20, 8 * p.largest)
    values = spread(p.fill, math.prod(shape), dtype, span, p.rules.subnormals, are_bins)
    return arranged(p.fill, values, pattern or p.fill.choice(PATTERNS)).reshape(shape)
