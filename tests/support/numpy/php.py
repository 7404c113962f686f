"""Values as PHP source."""

import base64
import math

import numpy as np

PRELUDE = 'use Rindow\\OpenCL\\{Buffer, CommandQueue, DeviceArray, DType, Fft, HostBuffer, OpenCL};'
DTYPES = {
    1: 'bool', 2: 'int8', 3: 'int16', 4: 'int32', 5: 'int64', 6: 'uint8', 7: 'uint16', 8: 'uint32', 9: 'uint64',
    11: 'float16', 12: 'float32', 13: 'float64', 16: 'complex64', 17: 'complex128',
}


def source(value):
    if value is None or isinstance(value, bool):
        return {None: 'null', True: 'true', False: 'false'}[value]
    if isinstance(value, int):
        return 'PHP_INT_MIN' if value == -2 ** 63 else str(value)
    if isinstance(value, float):
        return repr(value) if math.isfinite(value) else repr(value).upper()
    if isinstance(value, complex):
        return source([value.real, value.imag])
    if isinstance(value, (list, tuple)):
        return '[' + ', '.join(map(source, value)) + ']'
    if isinstance(value, np.dtype):
        return f'DType::{value.name}'
    if isinstance(value, bytes):
        return f"base64_decode('{base64.b64encode(value).decode()}')"
    if isinstance(value, str):
        return f"'{value}'"
    return value.name


def can_list(array):
    """Whether a PHP list can give this shape and these values."""
    return array.size > 0 and (array.dtype != np.uint64 or array.max() < 2 ** 63)
