"""Products of vectors, matrices and batches."""

import math

import data
import sums

from . import operands


def matmul(p, a, b):
    return p.method('matmul', lambda a, b: sums.product(*p.rules.promote(a, b)), a, b)


def multiply(p):
    a = p.array()
    is_left, inner = p.form.chance(0.7) or a.ndim == 1, a.shape[-1]
    inner = (inner if is_left else a.shape[-2]) + p.form.chance(0.03)
    outer = p.form.weighted({0: 0.3, 1: 1, data.length(p.fill, min(130, p.room // max(1, inner))): 9})
    batch = operands.smaller_shape(p, a.shape[:-2]) if a.ndim > 2 else ()
    batch = p.form.weighted({batch: 6, (): 2, (3, *(2 if n == 1 else 1 for n in a.shape[:-2]))[-6:]: 2})
    shape = (inner,) if p.form.chance(0.3) else (*batch, *((inner, outer) if is_left else (outer, inner)))
    p.allow(math.prod(shape[:-2]) * outer * a.size // max(1, min(inner, 16)))
    other = p.elements(shape, a.dtype if p.form.chance(0.7) else p.dtype())
    if is_left:
        matmul(p, a, operands.listed_or_laid_out(p, other, 0.15))
    else:
        matmul(p, operands.laid_out(p, other), a)
