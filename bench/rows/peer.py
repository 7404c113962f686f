"""Usage: peer.py JOB. Times the rows of a RowJob in NumPy, as child.php does in PHP."""
import json
import statistics
import sys
import time

import numpy as np

from checks import sample


def words(m):
    """What a row's expression may use. These are the things that NumPy, CuPy and PyTorch spell differently."""
    return dict(
        m=m,
        dense=m.ascontiguousarray,
        permute=m.transpose,
        sort=m.sort,
        f32=lambda x: x.astype('float32'),
        amax=lambda x, axis: x.max(axis, keepdims=True),
        amin=lambda x, axis: x.min(axis, keepdims=True),
        top=lambda x, k: m.sort(m.partition(x, -k)[..., -k:])[..., ::-1],
    )


def make(m, name, shape, dtype, bound, seed):
    """The elements of RowInput.php."""
    mixed = m.arange(int(np.prod(shape)), dtype='int64')
    mixed *= 48271
    mixed += seed
    mixed %= 2147483647
    mixed *= mixed
    mixed %= 1000003
    return (mixed % bound if bound else mixed / 1000003).astype(dtype, copy=False).reshape(shape)


def time_call(work, inputs):
    start = time.perf_counter()
    result = work(*inputs)
    return time.perf_counter() - start, result


def time_row(job, row):
    inputs = [make(np, **each) for each in row['inputs']]
    work = eval(f"lambda {', '.join(each['name'] for each in row['inputs'])}: {row['code']['py']}", words(np))
    first, result = time_call(work, [x.astype('float64', copy=False) if x.dtype.kind == 'f' else x for x in inputs])
    count, some = result.size, sample(np.ravel(result), job['sample']).tolist() if result.size else []
    del result
    later, spent = [], 0
    while spent < job['repeatFor'] * (10 if len(later) < 3 else 1):
        later.append(time_call(work, inputs)[0])
        spent += later[-1]
    return dict(first=first, warm=statistics.median(later or [first]), count=count, sample=some)


def main(job):
    times, latest = {}, {}
    for key, row in job['rows'].items():
        if latest.get(row['name'], 0) < job['giveUpAt']:
            times[key] = time_row(job, row)
            latest[row['name']] = times[key]['warm']
    print('\n= ' + json.dumps(times))


with open(sys.argv[1]) as file:
    main(json.load(file))
