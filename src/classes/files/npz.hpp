#pragma once

#include "classes/files/named_arrays.hpp"
#include "zend/stream.hpp"

// NumPy's .npz format: a zip archive with a .npy file for each array.
namespace rindow::classes {

// `start` has been read of the stream.
void loadNpz(const zend::InputStream& stream, std::string_view start, LoadedArrays& result);
void saveNpz(const zend::Argument& path, const std::vector<NamedArray>& arrays, bool compresses);

} // namespace rindow::classes
