"""Writes the files of this folder. They were made with NumPy 2.5, safetensors 0.8 and ml_dtypes, by `python3 make.py`."""

import io
import os
import zipfile

import ml_dtypes
import numpy as np
from safetensors.numpy import save_file

os.chdir(os.path.dirname(os.path.abspath(__file__)))

matrix = np.arange(6, dtype="int64").reshape(2, 3)
plain = {"bool": np.array([True, False, True])}
for name in "int8 int16 int32 int64 uint8 uint16 uint32 uint64".split():
    plain[name] = np.array([np.iinfo(name).min, 1, np.iinfo(name).max], name)
for name in "float16 float32".split():
    plain[name] = np.array([-1.5, 2.0**-14, 65504], name)
plain |= {"empty": np.zeros((2, 0, 3), "int32"), "matrix": matrix}
names = ["", "7", "a b", "dense/kernel:0", "../up", "x.npy", 'quote"\\', "größe 重み 🙂", "tab\t"]
odd = {name: np.array([index], "int8") for index, name in enumerate(names)}

np.savez("plain.npz", **plain)
np.savez_compressed("compressed.npz", **plain)
np.savez("names.npz", **odd)
np.savez("none.npz")
np.savez_compressed("layouts.npz", np.array(7, "int16"), fortran=np.asfortranarray(matrix), big=matrix.astype(">f4"),
                    double=np.array([0.5]), complex=np.array([1 + 2j], ">c8"), wide_complex=np.array([0.5 - 1j]))
np.savez("false_end.npz", end=np.array([0x06054b50, 0, 0, 0, 0, 0], "int32"))
np.savez("mixed.npz", matrix=matrix, labels=np.array(["cat", "dog"]), config=np.array({"a": 1}))


class Pipe(io.FileIO):
    """Where Python cannot seek, sizes and checksums follow the data."""

    def seek(self, *_):
        raise OSError


with Pipe("piped.npz", "w") as file:
    np.savez_compressed(file, matrix=matrix)

# As in an archive of more than 4 GiB, or of more than 65,535 arrays.
zipfile.ZIP64_LIMIT = zipfile.ZIP_FILECOUNT_LIMIT = 0
np.savez("zip64.npz", matrix=matrix, again=matrix)

save_file(plain, "plain.safetensors")
save_file(odd, "names.safetensors")
save_file({}, "none.safetensors")
save_file({"no_axis": np.array(7, "int16"), "double": np.array([0.5]), "complex": np.array([1 + 2j], "complex64"),
           "bfloat16": np.array([[-1.5, 2.0**-130], [2.0**100, 255]], ml_dtypes.bfloat16)},
          "model.safetensors", {"format": "np", "note": '{"a": [1]}'})

# Every byte of each 8-bit float, and the float32 that it stands for.
floats = {}
for name in "e4m3fn e5m2 e4m3fnuz e5m2fnuz e8m0fnu".split():
    floats[name] = np.arange(256, dtype="uint8").view(getattr(ml_dtypes, "float8_" + name))
    floats[name + " as float32"] = floats[name].astype("float32")
save_file(floats, "float8.safetensors")
