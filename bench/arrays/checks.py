"""Checks of the peers' results, in float64 on the host, with the tolerances of Check.php."""
import numpy as np


def near(what, values, expected, tolerance):
    if np.shape(values) != np.shape(expected):
        raise ValueError(f'{what} has the shape {np.shape(values)}, not {np.shape(expected)}')
    error = np.max(np.abs(values - expected) / np.maximum(1, np.abs(expected)))
    if not error <= tolerance:
        raise ValueError(f'{what} is off by {error:.3g}')


def sample(values):
    return np.append(values[:-1:values.size // 65536 | 1], values[-1]).astype(np.float64)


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
