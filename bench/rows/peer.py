"""Usage: peer.py NumPy|CuPy PEERS JOB. Times the rows of a RowJob in each of the peers, as child.php does in PHP.

The library that is named first makes the inputs and the reference, and checks the peers.
"""
import functools
import json
import math
import multiprocessing
import os
import statistics
import sys
import time

import libraries

# A peer must only show that it did the same work: NumPy, for one, adds a column of float32 one element after another.
PEER_TOLERANCE = 0.05
CACHE_FILLERS = 8


def make(m, name, shape, dtype, bound, seed, least):
    """The elements of RowInput.php."""
    mixed = m.arange(math.prod(shape), dtype='int64')
    mixed *= 48271
    mixed += seed
    mixed %= 2147483647
    mixed *= mixed
    mixed %= 2147483647 if bound and bound > 1000003 else 1000003
    return (mixed % bound if bound else mixed / 1000003 + least).astype(dtype, copy=False).reshape(shape)


def time_call(work, inputs, wait, calls=1):
    start = time.perf_counter()
    for _ in range(calls):
        result = work(*inputs)
    wait()
    return (time.perf_counter() - start) / calls, result


@functools.cache
def pytorch(base):
    return libraries.PyTorch('cuda' if isinstance(base, libraries.CuPy) else 'cpu')


class Row:
    def __init__(self, job, row, base):
        self.job, self.base, self.code = job, base, row['code']
        self.marks = row['marks'] or {}
        self.names = [each['name'] for each in row['inputs']]
        self.specs = row['inputs']

    @functools.cached_property
    def inputs(self):
        return [make(self.base.m, **each) for each in self.specs]

    def function(self, line, words, *more):
        return eval(f"lambda {', '.join([*self.names, *more])}: {self.code[line]}", dict(words))

    def sample(self, result):
        """The elements that Values.php takes."""
        flat = self.base.m.asarray(result).ravel()
        some = flat[:-1:flat.size // self.job['sample'] | 1].tolist() + flat[-1:].tolist()
        return [+value for value in some]

    def essence(self, result):
        """What a peer and the reference must agree on."""
        if 'same' in self.code:
            result = self.function('same', self.base.words, 'r')(*self.inputs, result)
        return self.sample(result)

    def reference(self):
        wide = [x.astype('float64' if x.dtype.kind == 'f' else x.dtype) for x in self.inputs]
        seconds, result = time_call(self.function('py', self.base.exact_words()), wide, self.base.wait)
        self.expected = self.essence(result)
        return dict(first=seconds, warm=seconds, count=int(result.size), sample=self.sample(result))

    def check(self, result):
        found = self.essence(result)
        slack = PEER_TOLERANCE * max(map(abs, self.expected), default=0)
        if len(found) != len(self.expected) or not all(abs(a - b) <= slack for a, b in zip(found, self.expected)):
            raise ValueError('its result is not that of the reference')

    def work_of(self, peer):
        """Its function, and inputs of its own, since a row may write to them."""
        inputs = [x.copy() for x in self.inputs]
        self.base.wait()
        if peer in ('NumPy', 'CuPy'):
            return self.function('py', self.base.words), inputs
        library = pytorch(self.base)
        tensors = [library.m.from_dlpack(x) for x in inputs]
        if peer == 'PyTorch':
            return self.function('torch' if 'torch' in self.code else 'py', library.words), tensors
        library.m.compiler.reset()
        return library.m.compile(self.function('py', library.words)), tensors

    def timed(self, peer):
        work, inputs = self.work_of(peer)
        first, result = time_call(work, inputs, self.base.wait)
        self.check(result if peer in ('NumPy', 'CuPy') else self.base.m.from_dlpack(result.contiguous()))
        del result
        later, spent, calls = [], 0, int(self.marks.get('calls', 1))
        self.base.wait()
        while spent < self.job['repeatFor'] * (10 if len(later) < 3 else 1):
            later.append(time_call(work, inputs, self.base.wait, calls)[0])
            spent += calls * later[-1]
        return dict(first=first, warm=statistics.median(later or [first]))


def fill_cache(job, rows):
    """CuPy compiles each kernel once and keeps it on disk, so several processes can do that before any timing."""
    base = libraries.CuPy()
    for each in rows:
        try:
            row = Row(job, each, base)
            row.reference()
            row.function('py', base.words)(*row.inputs)
        except Exception:
            pass  # The timed run reports it.
        row = None
        base.release()


def fill_caches(job):
    rows = list(job['rows'].values())
    count = min(CACHE_FILLERS, os.cpu_count() // 2, len(rows) // 4)
    spawn = multiprocessing.get_context('spawn')
    fillers = [spawn.Process(target=fill_cache, args=(job, rows[i::count])) for i in range(count)]
    for filler in fillers:
        filler.start()
    for filler in fillers:
        filler.join()


def answer(side, key, outcome):
    print('\n= ' + json.dumps([side, key, outcome], allow_nan=False), flush=True)


def attempt(side, key, measure, base):
    answer(side, key, None)
    try:
        answer(side, key, outcome := measure())
        return outcome
    except Exception as error:
        answer(side, key, f'{type(error).__name__}: {error}'[:400])
        # After some errors CUDA refuses all work. Then this ends the process, and RowJob starts another.
        base.wait()


def main(library, peers, job):
    if library == 'CuPy':
        fill_caches(job)
    base, latest = getattr(libraries, library)(), {}
    for key, each in job['rows'].items():
        if latest.get(each['name'], 0) >= job['giveUpAt']:
            continue
        base.release()
        row = Row(job, each, base)
        if attempt('reference', key, row.reference, base):
            for peer in peers:
                if outcome := attempt(peer, key, lambda: row.timed(peer), base):
                    latest[each['name']] = outcome['warm']


if __name__ == '__main__':
    with open(sys.argv[3]) as file:
        main(sys.argv[1], list(filter(None, sys.argv[2].split(','))), json.load(file))
