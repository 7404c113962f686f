"""The peers' side of files.php: times saving and loading the arrays of a file, and checks what DeviceArray saved."""

import json
import os
import sys
import timeit

import numpy as np
from safetensors.numpy import load_file, save_file

source, ours, theirs, compress, rounds = sys.argv[1:]
arrays = load_file(source)


def save():
    if theirs.endswith('.safetensors'):
        save_file(arrays, theirs)
    elif theirs.endswith('.npy'):
        np.save(theirs, arrays['a0'])
    else:
        (np.savez_compressed if compress == '1' else np.savez)(theirs, **arrays)


def load(path=theirs):
    if path.endswith('.safetensors'):
        return load_file(path)
    if path.endswith('.npy'):
        return {'a0': np.load(path)}
    with np.load(path) as file:
        return dict(file)


def contents(named):
    return {name: (array.dtype, array.shape, array.tobytes()) for name, array in named.items()}


def least(work, before=lambda: None):
    return min(timeit.repeat(work, before, number=1, repeat=int(rounds)))


replacing = least(save, lambda: os.path.exists(theirs) or save())
times = [least(save, lambda: os.remove(theirs)), replacing, least(load)]
if contents(load(ours)) != contents(arrays):
    sys.exit('what DeviceArray saved differs')
print(json.dumps(times))
