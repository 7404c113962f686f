"""Times the rows of bench/arrays.php in NumPy, or in CuPy and PyTorch. PeerTimes.php gives the job as JSON."""
import functools
import json
import statistics
import sys
import time


def answer(**fields):
    print('\n= ' + json.dumps(fields), flush=True)


try:
    import numpy as np
except ImportError:
    answer(note=f'Python is left out: {sys.executable} has no NumPy')
    sys.exit()

import algorithm_rows
import expression_rows
import libraries

ROWS = expression_rows.ROWS | algorithm_rows.ROWS


@functools.cache
def host_input(shape, seed, keys):
    random = np.random.default_rng(seed)
    if keys is not None:
        return random.integers(0, keys, shape, dtype=np.int32)
    values = random.random(shape, dtype=np.float32)
    values += 1
    return values


@functools.cache
def device_input(library, *description):
    return library.upload(host_input(*description))


def median_seconds(work, arrays, wait, calls, job):
    def one_round():
        start = time.perf_counter()
        for _ in range(calls):
            work(*arrays)
        wait()
        return (time.perf_counter() - start) / calls

    one_round()
    warm = time.perf_counter() + job['warm_up']
    while time.perf_counter() < warm:
        one_round()
    return statistics.median(one_round() for _ in range(job['rounds']))


def measure(library, work, check, row, job):
    inputs = [(tuple(each['shape']), each['seed'], each['keys']) for each in row['inputs']]
    arrays = [device_input(library, *each) for each in inputs]
    seconds = median_seconds(work, arrays, library.wait, row['calls'], job)
    result = work(*arrays)
    result = np.asarray(result) if isinstance(result, (float, list)) else library.download(result)
    check(result, *(host_input(*each) for each in inputs))
    return seconds


def main(job):
    found = []
    for kind in (libraries.CuPy, libraries.PyTorch) if job['gpu'] else (libraries.NumPy,):
        try:
            found.append(kind())
            answer(note=f'{kind.__name__} {found[-1].version}')
        except Exception as error:
            answer(note=f'{kind.__name__} is left out: {error}')
    # CuPy's wait covers the whole device, and spends less time in Python than PyTorch's.
    for library in found:
        library.wait = found[0].wait
    for name, row in job['rows'].items():
        for library in found:
            works, check = ROWS[name](library, job['size'])
            for peer, work in works.items():
                try:
                    answer(row=name, peer=peer, seconds=measure(library, work, check, row, job))
                except Exception as error:
                    answer(row=name, peer=peer, error=f'{type(error).__name__}: {error}')


main(json.loads(sys.argv[1]))
