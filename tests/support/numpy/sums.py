"""What running sums, sums by key and products of matrices must give, whose terms may be added in any order."""

import numpy as np

from expected import WIDE, Expected, ulp

# Such a sum is pairwise but for runs of at most this many terms.
RUN = 256


def magnitudes(terms):
    return np.where(np.isfinite(terms), np.abs(terms), 0)


def are_whole(*arrays):
    return all((magnitudes(array) % 1 == 0).all() for array in arrays)


def roundings(count):
    return np.minimum(count, RUN) + np.log2(np.maximum(count, 1)) + 2


def expect(true, size, dtype, roundings, is_whole, divisor=None):
    """`size` is the sum of the terms' magnitudes. Whole numbers that fit add up exactly, which shows one lost term."""
    info = np.finfo(np.float32 if dtype == np.float16 else dtype)
    true, unit = np.asarray(true, WIDE), WIDE(info.eps) / 2
    slack = np.where(is_whole & (size * unit < 1), 0, roundings * (unit * size + info.tiny))
    if divisor is not None:
        true = true / divisor
        slack = slack / divisor + 6 * unit * magnitudes(true)
    slack = np.where(slack > 0, slack + ulp(true, dtype) / 2, 0)
    waived = (size * (1 + roundings * unit) > info.max) & ~np.isnan(true)
    return Expected(true.astype(dtype), true, slack, waived, either_zero=True, ordered=True)


def running(a, axis):
    if a.dtype.kind != 'f':
        return np.cumsum(a, axis)
    x = a.astype(WIDE)
    size = np.cumsum(magnitudes(x), axis)
    return expect(np.cumsum(x, axis), size, a.dtype, roundings(a.size if axis is None else a.shape[axis]), are_whole(a))


def of_runs(x, counts, dtype, is_mean=False):
    """The sum or the mean of each run of x. A run may be empty. As in NumPy's bincount, its terms may be added one by one."""
    def total(terms):
        result = np.zeros(len(counts), WIDE)
        result[counts > 0] = np.add.reduceat(terms.astype(WIDE), (np.cumsum(counts) - counts)[counts > 0])
        return result

    x = x.astype(dtype)
    return expect(total(x), total(magnitudes(x)), dtype, np.maximum(roundings(counts), counts if dtype == np.float64 else 0),
                  are_whole(x), counts if is_mean else None)


def product(a, b):
    """As in BLAS, all terms may be one run."""
    if a.dtype.kind != 'f':
        return np.matmul(a, b)
    is_plain = a.itemsize < 8 and np.isfinite(a).all() and np.isfinite(b).all()
    true = np.matmul(*(x.astype(np.float64 if is_plain else WIDE) for x in (a, b)))
    size = np.matmul(*(magnitudes(x).astype(np.float64) for x in (a, b)))
    return expect(true, size, a.dtype, a.shape[-1] + 2, are_whole(a, b))
