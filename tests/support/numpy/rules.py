"""Where DeviceArray's dtypes and conversions differ from NumPy's, or say more. docs/numpy.md lists the same."""

import numpy as np

import php


class Rules:
    def __init__(self, abilities):
        self.double = abilities['double']
        self.subnormals = abilities['subnormals']
        self.rounds_division = abilities['rounds_division']
        self.float = np.dtype(np.float64 if self.double else np.float32)
        known = [np.dtype(name) for name in php.DTYPES.values() if self.narrow(name) == name]
        self.dtypes = [dtype for dtype in known if dtype.kind != 'c']
        self.complexes = [dtype for dtype in known if dtype.kind == 'c']

    def narrow(self, dtype):
        wide = {np.dtype(np.float64): self.float, np.dtype(np.complex128): np.result_type(self.float, 1j)}
        return wide.get(np.dtype(dtype), np.dtype(dtype))

    def lacks_float(self, operand):
        """Whether it is an array of ints that no float of the device holds."""
        return not self.double and is_array(operand) and operand.dtype.kind in 'iu' and operand.itemsize >= 4

    def common(self, *operands):
        dtype = np.result_type(*map(stand_in, operands))
        # A list of ints is int64, but leaves floats and uint64 as they are.
        widens = dtype.kind in 'iu' and dtype.itemsize < 8 and any(map(is_int_list, operands))
        return np.dtype(np.int64) if widens else self.narrow(dtype)

    def promote(self, *operands):
        """The operands as arrays of their common dtype."""
        dtype = self.common(*operands)
        return [convert(operand, dtype) for operand in operands]

    def float_of(self, function, *operands):
        """The dtype of a float function, which for small ints is float32 where NumPy has float16."""
        if any(map(is_int_list, operands)):
            operands = self.promote(*operands) if self.common(*operands) == np.int64 else operands
        samples = [np.ones(1, x.dtype) if is_array(x) else stand_in(x) for x in operands]
        dtype = function(*samples).dtype
        if dtype == np.float16 and not any(is_array(x) and x.dtype == dtype for x in operands):
            return np.dtype(np.float32)
        return self.narrow(dtype)


def is_array(operand):
    return isinstance(operand, np.ndarray)


def is_int_list(operand):
    return isinstance(operand, list) and np.array(operand).dtype.kind == 'i'


def stand_in(operand):
    """For promotion: PHP's values are weak."""
    return operand.dtype if is_array(operand) else {'b': True, 'i': 1, 'f': 1.0, 'c': 1j}[np.array(operand).dtype.kind]


def convert(operand, dtype):
    """An array is cast. PHP's numbers are stored, which refuses those that an int dtype cannot hold."""
    if is_array(operand):
        return cast(operand, dtype)
    if dtype.kind in 'iu':
        whole = np.array(np.frompyfunc(int, 1, 1)(np.array(operand, object)), object)
        if (whole != np.array(operand, object)).any():
            raise ValueError('a fraction')
        return whole.astype(dtype)
    return np.array(operand, dtype)


def as_element(operand, dtype):
    """The same for what is written, where ints must keep their values. A large uint64 takes back PHP's negative int."""
    if is_array(operand):
        if dtype.kind in 'iu' and not is_exact(operand, dtype):
            raise ValueError('a value that the dtype cannot hold')
        return cast(operand, dtype)
    is_bits = dtype == np.uint64 and np.array(operand).dtype.kind == 'i'
    return convert(np.array(operand) if is_bits else operand, dtype)


def is_exact(array, dtype):
    """Python compares its ints with its floats exactly."""
    return array.dtype == dtype or (cast(array, dtype).astype(object) == array.astype(object)).all()


def rounds_ints(operand, dtype):
    """Whether a list or an array has an id that this float dtype would lose."""
    is_of_ints = operand.dtype.kind in 'iu' if is_array(operand) else is_int_list(operand)
    return is_of_ints and dtype.kind == 'f' and not is_exact(np.array(operand), dtype)


def cast(array, dtype):
    """NumPy leaves a float outside an int dtype undefined. Here it wraps, and NaN and infinities give 0."""
    if array.dtype.kind != 'f' or dtype.kind not in 'iu':
        return array.astype(dtype)
    whole = np.fmod(np.trunc(np.where(np.isfinite(array), array, 0).astype(np.float64)), 2.0 ** 64)
    bits = np.abs(whole).astype(np.uint64)
    return np.where(whole < 0, -bits, bits).astype(dtype)
