"""Reads expressions of the Python Array API standard as JSON, and writes the inputs and what NumPy makes of each."""

import json
import sys

import numpy as np

import php

INPUTS = {
    'x': [[0.5, -1.5, 2.5], [0.25, 3.5, -0.75], [1.25, 0.125, -2.0]],
    'y': [[2.0, -1.0, 3.0], [-0.5, 1.5, 4.0], [0.75, -3.0, 1.0]],
    's': [[4.0, 1.0, 0.5], [1.0, 3.0, -1.0], [0.5, -1.0, 6.0]],
    'i': [[7, -7, 0], [2, 7, -3], [5, 2, 11]],
    'j': [[2, 2, -3], [2, -4, -3], [9, 1, 4]],
    'm': [[True, False, True], [False, False, True], [True, False, False]],
    'n': [[True, True, False], [False, True, True], [False, False, False]],
    'v': [-1.5, 0.25, 2.0],
    'z': [1 + 2j, -0.5 + 0j, 3 - 1j],
    'k': [2, 0],
}


def described(value):
    """An array is its dtype and its elements. A complex number is a pair, and a float that JSON lacks a text."""
    if isinstance(value, np.ndarray) and value.ndim:
        return {'dtype': value.dtype.name, 'elements': described(value.tolist())}
    if isinstance(value, (list, tuple)):
        return [described(each) for each in value]
    if isinstance(value, np.dtype):
        return next(code for code, name in php.DTYPES.items() if name == value.name)
    value = np.asarray(value).item()
    if isinstance(value, complex):
        return described([value.real, value.imag])
    return str(value).upper() if isinstance(value, float) and not np.isfinite(value) else value


def evaluated(expression):
    names = {**vars(np), 'fft': np.fft, 't': np.dtype('float32'), 'u': np.dtype('int16')}
    names.update({name: np.array(values) for name, values in INPUTS.items()})
    value = eval(expression, names)
    # The standard's are always complex. Older releases of NumPy make them real where they can.
    if expression.startswith(('linalg.eig(', 'linalg.eigvals(')):
        value = [part + 0j for part in value] if isinstance(value, tuple) else value + 0j
    # An assignment gives nothing, and shows in its array.
    return described(names['x'] if value is None else value)


if __name__ == '__main__':
    np.seterr(all='ignore')
    inputs = {name: described(np.array(values)) for name, values in INPUTS.items()}
    json.dump({'inputs': inputs, 'results': list(map(evaluated, json.loads(sys.argv[1])))}, sys.stdout)
