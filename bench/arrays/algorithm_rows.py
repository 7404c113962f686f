"""The peers' side of AlgorithmRows.php. A row takes a library and the size, and gives {peer: work} and a check."""
import checks

BEST = 10


def cumsum_row(library, size):
    return {library.name: lambda a: library.module.cumsum(a, 0)}, checks.cumsum


def filter_row(library, size):
    def keep(a):
        return a[a > 1.5]
    return {library.name: keep}, lambda result, a: checks.equal('the elements', result, keep(a))


def sort_row(library, size):
    return {library.name: library.sort}, checks.sort


def argsort_row(library, size):
    return {library.name: library.module.argsort}, checks.argsort


def top_row(library, size):
    return {library.name: lambda a: library.top(a, BEST)}, lambda result, a: checks.top(result, a, BEST, 0)


def keys_row(library, size):
    return {library.name: library.module.bincount}, checks.bincount


def search_row(library, size):
    def search(rows, query):
        return library.ranked(rows @ query, BEST).tolist()
    return {library.name: search}, lambda result, rows, query: checks.top(result, rows @ query, BEST, 2e-6)


def matmul_row(library, size):
    return {library.name: lambda a, b: a @ b}, checks.matmul


ROWS = {
    'cumsum': cumsum_row,
    'filter': filter_row,
    'sort': sort_row,
    'argsort': argsort_row,
    'top': top_row,
    'keys': keys_row,
    'search': search_row,
    'matmul': matmul_row,
}
