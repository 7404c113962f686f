"""What a step must give, and the comparison with what it gave."""

from dataclasses import dataclass

import numpy as np

from device import Thrown

MAX_AXES = 8
WIDE = np.longdouble
INVALID = 'InvalidArgumentException'
OUT_OF_RANGE = 'OutOfRangeException'


class Refused(Exception):
    """The step must throw one of these classes: when its values are read, if it is late. If optional, it may."""

    def __init__(self, *names, late=False, optional=False):
        self.names, self.late, self.optional = names, late, optional

    def __str__(self):
        return ' or '.join(self.names)


@dataclass
class Expected:
    value: np.ndarray
    # For an inexact result: the true one in more precision, and the greatest distance from it.
    true: object = None
    slack: object = 0
    # Elements for which NumPy itself has no one answer, such as sums that overflow in only some orders.
    waived: object = False
    either_zero: bool = False
    # The order of a reduction's terms shows in it.
    ordered: bool = False
    view: bool = False


def ulp(true, dtype):
    info = np.finfo(dtype)
    exponent = np.frexp(np.clip(np.abs(true), WIDE(info.tiny), WIDE(info.max)))[1]
    return np.ldexp(WIDE(1), exponent - 1 - info.nmant)


def within_ulps(true, dtype, ulps):
    """float16 is computed as float32, and then rounded."""
    if dtype == np.float16:
        ulps = 0.5 + ulps / 2 ** 13
    elif np.finfo(WIDE).nmant <= np.finfo(dtype).nmant:
        ulps += 1
    return Expected(true.astype(dtype), true, np.where(true == 0, 0, ulps * ulp(true, dtype)))


def as_php_number(value):
    kind = value.dtype.kind
    return value.astype({'b': bool, 'f': np.float64, 'c': np.complex128}.get(kind, np.int64))


def agreement(expected, got, subnormals):
    value = expected.value
    if value.dtype.kind == 'c':
        real, imag = (agreement(Expected(part(value), either_zero=expected.either_zero), part(got), subnormals)
                      for part in (np.real, np.imag))
        return (real & imag) | (expected.true is not None and np.abs(got - expected.true) <= expected.slack)
    if value.dtype.kind != 'f':
        # As bytes, since a bool must be 0 or 1.
        return got.view(f'u{got.itemsize}') == value.astype(got.dtype).view(f'u{got.itemsize}')
    info = np.finfo(value.dtype)
    good = ((got == value) & (expected.either_zero | (np.signbit(got) == np.signbit(value))))
    good |= np.isnan(got) & np.isnan(value)
    if expected.true is not None:
        true, slack = expected.true, expected.slack
        near = (np.abs(got - true) <= slack) & (got.astype(value.dtype) == got)
        near |= np.isinf(got) & (np.sign(got) == np.sign(true)) & (np.abs(true) + slack >= info.max)
        good |= near & np.isfinite(true) & (slack > 0)
    if not subnormals and value.dtype == np.float32:
        good |= (got == 0) & (np.abs(value) <= info.tiny)
    return good


def describe(outcome):
    if isinstance(outcome, (Thrown, Refused)) or outcome is None:
        return str(outcome or 'no error')
    if outcome.ndim == 0:
        return f'the number {as_php_number(outcome).item()!r}'
    return f'{outcome.dtype} of shape {list(outcome.shape)}'


def difference(expected, got, subnormals=True):
    """How an outcome differs from an Expected or a Refused, or None."""
    if isinstance(expected, Refused):
        is_right = got.name in expected.names if isinstance(got, Thrown) else expected.optional
        return None if is_right else f'expected {expected}, got {describe(got)}'
    value = expected.value
    dtype = value.dtype if value.ndim else as_php_number(value).dtype
    if not isinstance(got, np.ndarray) or (got.dtype, got.shape) != (dtype, value.shape):
        return f'expected {describe(value)}, got {describe(got)}'
    wrong = ~(agreement(expected, got, subnormals) | expected.waived)
    if not wrong.any():
        return None
    at = np.unravel_index(np.argmax(wrong), value.shape)
    slack = np.broadcast_to(expected.slack, value.shape)[at]
    return (f'{np.count_nonzero(wrong)} of {value.size} {value.dtype} differ; at {list(map(int, at))} expected '
            f'{value[at].item()!r}{f" within {slack:.3g}" if slack > 0 else ""}, got {got[at].item()!r}')
