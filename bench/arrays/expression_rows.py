"""The peers' side of ExpressionRows.php. A row takes a library and the size, and gives {peer: work} and a check."""
import numpy as np

import checks


def chain_in(module):
    def chain(a, b, c):
        return module.sqrt(a * a + b * b) * c + 1.0
    return chain


def price_in(module):
    def share(d):
        return 0.5 + 0.5 * module.tanh(0.8 * d)

    def price(spot, strike, years):
        d1 = (module.log(spot / strike) + 0.065 * years) / (0.3 * module.sqrt(years))
        d2 = d1 - 0.3 * module.sqrt(years)
        return spot * share(d1) - strike * module.exp(-0.02 * years) * share(d2)
    return price


def chain_row(library, size):
    works = {library.name: chain_in(library.module)}
    if library.name == 'CuPy':
        works['cupy.fuse'] = library.module.fuse(chain_in(library.module))
    return works, checks.elementwise(chain_in(np))


def price_row(library, size):
    return {library.name: price_in(library.module)}, checks.elementwise(price_in(np))


def sum_row(library, size):
    return {library.name: lambda a: a.sum().item()}, checks.total(lambda a: a)


def distance_row(library, size):
    return {library.name: lambda a, b: ((a - b) ** 2).sum().item()}, checks.total(lambda a, b: np.square(a - b))


def normal_row(library, size):
    return {library.name: lambda: library.normal(size)}, checks.normal(size)


ROWS = {
    'chain': chain_row,
    'small': chain_row,
    'price': price_row,
    'sum': sum_row,
    'distance': distance_row,
    'normal': normal_row,
}
