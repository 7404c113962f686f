"""Checks of the peers' results, in float64 on the host."""
import numpy as np


def near(what, values, expected, tolerance):
    if np.shape(values) != np.shape(expected):
        raise ValueError(f'{what} has the shape {np.shape(values)}, not {np.shape(expected)}')
    error = np.max(np.abs(values - expected) / np.maximum(1, np.abs(expected)))
    if not error <= tolerance:
        raise ValueError(f'{what} is off by {error:.3g}')


def sample(values, count=65536):
    return np.append(values[:-1:values.size // count | 1], values[-1]).astype(np.float64)


def elementwise(formula):
    def check(result, *inputs):
        near('the length', result.size, inputs[0].size, 0)
        near('an element', sample(result), formula(*map(sample, inputs)), 1e-4)
    return check


def total(terms):
    def check(result, *inputs):
        near('the sum', result, terms(*inputs).sum(dtype=np.float64), 1e-5)
    return check


def normal(size):
    def check(result):
        near('the length', result.size, size, 0)
        values = sample(result)
        for power, moment, variance in (1, 0, 1), (2, 1, 2), (3, 0, 15), (4, 3, 96):
            near(f'moment {power}', np.mean(values ** power) - moment, 0, 6 * np.sqrt(variance / values.size))
    return check


def equal(what, values, expected):
    if not np.array_equal(values, expected):
        raise ValueError(f'{what} differ')


def ascending(values):
    if not (values[:-1] <= values[1:]).all():
        raise ValueError('the elements are out of order')


def cumsum(result, a):
    near('the length', result.size, a.size, 0)
    # NumPy adds one float32 after another.
    near('a running sum', sample(result), sample(np.cumsum(a, dtype=np.float64)), 1e-3)


def sort(result, a):
    near('the length', result.size, a.size, 0)
    near('the sum', result.sum(dtype=np.float64), a.sum(dtype=np.float64), 0)
    ascending(result)


def argsort(result, a):
    near('the length', result.size, a.size, 0)
    near('the sum of the indexes', result.sum(), a.size * (a.size - 1) // 2, 0)
    ascending(a[sample(result).astype(np.int64)])


def top(indexes, a, k, tolerance):
    """In any order."""
    near('a value', np.sort(a[np.unique(indexes)]), np.sort(np.partition(a, -k)[-k:]), tolerance)


def bincount(result, keys, weights):
    near('a sum', result, np.bincount(keys, weights), 1e-4)


def matmul(result, a, b):
    rows = np.r_[:len(a):len(a) // 32 | 1, -1]
    near('an element', result[rows], a[rows].astype(np.float64) @ b, 2e-5)
    near('the sum of a row', result.sum(1, dtype=np.float64), a @ b.sum(1, dtype=np.float64), 2e-5)
