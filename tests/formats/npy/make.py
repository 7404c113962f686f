"""Writes the .npy files of this folder. They were made with NumPy 2.5, by `python3 make.py`."""

from pathlib import Path

import numpy as np


def write(name, array, version=None):
    with open(Path(__file__).with_name(name + ".npy"), "wb") as file:
        np.lib.format.write_array(file, array, version)


write("bool", np.array([True, False, True]))
for name in "int8 int16 int32 int64 uint8 uint16 uint32 uint64".split():
    limits = np.iinfo(name)
    write(name, np.array([limits.min, 1, limits.max], name))
for name in "float16 float32 float64".split():
    write(name, np.array([-1.5, 2.0**-14, 65504], name))
write("complex64", np.array([1 + 2j], "complex64"))
write("special_floats", np.array([np.nan, np.inf, -np.inf, -0.0], "float32"))

for code in "i2 u4 i8 f2 f4 f8".split():
    write("big_endian_" + code, np.array([1, 2, 258], ">" + code))

matrix = np.arange(6, dtype="int64").reshape(2, 3)
for major in (1, 2, 3):
    write(f"version_{major}", matrix, (major, 0))
write("fortran", np.asfortranarray(matrix))
write("fortran_big_endian", np.asfortranarray(np.arange(12, dtype=">i8").reshape(2, 3, 2)))
write("no_axis", np.array(7, "int64"))
write("empty", np.zeros((2, 0, 3), "int64"))
write("eight_axes", np.arange(2, dtype="int64").reshape((1,) * 7 + (2,)))

write("refused_nine_axes", np.zeros((1,) * 9, "int64"))
write("refused_object", np.array([1, "a"], object))
write("refused_record", np.zeros(2, [("x", "f4"), ("y", "i4")]))
write("refused_strings", np.array(["ab"]))
write("refused_dates", np.array(["2020-01-01"], "datetime64[D]"))
