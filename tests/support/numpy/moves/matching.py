"""Which elements are close to others or among them, and numbers in place of NaN."""

from functools import partial

import numpy as np

from expected import INVALID, Expected, Refused
from rules import convert, is_array

from . import operands


def close_model(rules, a, b, rtol=1e-5, atol=1e-8, equal_nan=False):
    if rtol < 0:
        raise Refused(INVALID)
    dtype = b.dtype if is_array(b) else rules.common(a, b)
    y = convert(b, dtype if dtype.kind == 'f' else rules.float)
    x, wide = rules.promote(a, y)
    result = (np.abs(x - wide) <= y.dtype.type(atol) + y.dtype.type(rtol) * np.abs(y)) & np.isfinite(y) | (x == wide)
    return Expected(result | (equal_nan & np.isnan(x) & np.isnan(y)), waived=rules.lacks_float(a))


def close(p):
    a = p.array('f' if p.form.chance(0.7) else 'biuf')
    if a.dtype.kind == 'f' and p.form.chance(0.5):
        noise = np.random.default_rng(p.fill.getrandbits(64)).normal(1, p.fill.pick(1e-5, 0.01), a.shape)
        b = operands.laid_out(p, (p.trial.values[a.name] * noise).astype(a.dtype))
    else:
        b = operands.partner(p, a.shape, a.dtype)
    limits = [p.fill.weighted({1e-5: 9, 0.01: 9, 0.0: 3, -1.0: 0.3}), p.fill.pick(0.0, 1e-8, 0.5), p.form.chance(0.5)]
    p.method('isClose', partial(close_model, p.rules), a, b, *(limits if p.form.chance(0.6) else []))


def member_model(rules, a, values):
    """Python compares its ints with its floats exactly, whereas NumPy rounds both to float64."""
    if not is_array(values):
        values = convert(values, a.dtype) if a.dtype.kind == np.array(values).dtype.kind == 'f' else np.array(values)
        values = values.astype(rules.narrow(values.dtype))
    wanted = set(values.ravel().tolist())
    found = np.array([x == x and x in wanted for x in a.ravel().tolist()], bool).reshape(a.shape)
    mixes = (a.dtype.kind == 'f') != (values.dtype.kind == 'f')
    return Expected(found, waived=(mixes and not rules.double) & (np.abs(a.astype(np.float64)) >= 2 ** 24))


def member(p):
    a, way = operands.hard_or_any(p), p.form.weighted({'own': 6, 'other': 2, 'number': 1})
    count = p.form.pick(0, 1, 3, 7, 20, 20, p.fill.randint(9, max(9, p.room)))
    values = p.elements((count,), a.dtype if way == 'own' else p.dtype())
    if a.size:
        random = np.random.default_rng(p.fill.getrandbits(64))
        found = random.choice(p.trial.values[a.name].ravel(), count).astype(values.dtype)
        values = np.where(random.random(count) < p.fill.pick(0.5, 1), found, values)
    given = operands.number(p, a.dtype) if way == 'number' else operands.listed_or_laid_out(p, values, 0.3)
    p.method('isIn', partial(member_model, p.rules), a, given)


def fill(p):
    numbers = p.form.pick([], [2.5], [-1.0, 1000.0, -1e9], [float('inf'), None, 7.0])
    p.method('nanToNum', lambda a, *given: np.nan_to_num(a, True, *given), p.array('f'), *numbers)


def match(p):
    p.form.weighted({close: 2, member: 4, fill: 1})(p)
