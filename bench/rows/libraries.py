"""The array libraries. Their `words` are what a row may use: the things that they spell differently."""
import functools
import importlib
import sys

import numpy as np


def put(x, where, value):
    x[where] = value
    return x


def sum_of_shifts(x, k):
    """A 'valid' convolution of matrices that needs no SciPy."""
    rows, columns = np.subtract(x.shape, k.shape) + 1
    return sum(k[-1 - i, -1 - j] * x[i:i + rows, j:j + columns] for i, j in np.ndindex(k.shape))


class NumPy:
    def __init__(self, m=np):
        self.m = m
        random = functools.cache(lambda: m.random.default_rng())
        self.words = dict(
            m=m,
            at=np.s_,
            put=put,
            dense=lambda x: x.copy(order='C'),
            permute=m.transpose,
            cast=lambda x, dtype: x.astype(dtype),
            f32=lambda x: x.astype('float32'),
            amax=lambda x, axis: x.max(axis, keepdims=True),
            amin=lambda x, axis: x.min(axis, keepdims=True),
            var=lambda x, axis: x.var(axis),
            take=m.take,
            convolve=lambda x, k: importlib.import_module('scipy.signal').convolve(x, k, 'valid'),
            eye=lambda x: m.eye(x.shape[-1], dtype=x.dtype),
            windows=m.lib.stride_tricks.sliding_window_view,
            along=lambda x, indexes: m.take_along_axis(x, indexes, -1),
            sort=m.sort,
            argsort=m.argsort,
            top=lambda x, k: m.partition(x, x.shape[-1] - k)[..., -k:],
            normal=lambda count: random().standard_normal(count, dtype=np.float32),
        )

    def exact_words(self):
        """For the reference, which keeps the orders that DeviceArray promises and a timed peer need not."""
        return self.words | dict(
            argsort=lambda x: self.m.argsort(x, kind='stable'),
            convolve=sum_of_shifts,
            top=lambda x, k: self.m.sort(x)[..., :-k - 1:-1],
        )

    def wait(self):
        pass

    def release(self):
        pass


class CuPy(NumPy):
    def __init__(self):
        import cupy
        super().__init__(cupy)
        self.words['convolve'] = lambda x, k: importlib.import_module('cupyx.scipy.signal').convolve2d(x, k, 'valid')
        # It covers the whole device, and spends less time in Python than PyTorch's wait.
        self.wait = cupy.cuda.runtime.deviceSynchronize

    def release(self):
        """Neither library can take memory from the other's pool."""
        self.m.get_default_memory_pool().free_all_blocks()
        if 'torch' in sys.modules:
            sys.modules['torch'].cuda.empty_cache()


class PyTorch:
    def __init__(self, device):
        import torch as m
        self.m = m
        self.words = dict(
            m=m,
            F=m.nn.functional,
            at=np.s_,
            put=put,
            dense=lambda x: x.clone(memory_format=m.contiguous_format),
            permute=m.permute,
            cast=lambda x, dtype: x.to(getattr(m, dtype)),
            f32=lambda x: x.float(),
            amax=lambda x, axis: x.amax(axis, keepdim=True),
            amin=lambda x, axis: x.amin(axis, keepdim=True),
            var=lambda x, axis: x.var(axis, correction=0),
            take=lambda x, indexes, axis: x.index_select(axis, indexes),
            convolve=lambda x, k: m.conv2d(x[None, None], k.flip(0, 1)[None, None])[0, 0],
            eye=lambda x: m.eye(x.shape[-1], dtype=x.dtype, device=device),
            windows=lambda x, length: x.unfold(0, length, 1),
            along=lambda x, indexes: x.gather(-1, indexes),
            sort=lambda x: x.sort()[0],
            argsort=m.argsort,
            top=lambda x, k: x.topk(k)[0],
            normal=lambda count: m.randn(count, device=device),
        )
