#pragma once

#include "classes/files/named_arrays.hpp"
#include "zend/stream.hpp"

// The .safetensors format: the length of a header, that header in JSON, and the elements of all arrays with no gap.
namespace rindow::classes {

constexpr size_t safetensorsLengthBytes = sizeof(uint64_t);
// The header has it for texts of the writer's choice.
constexpr std::string_view safetensorsMetadata = "__metadata__";
// The safetensors library reads no more.
constexpr size_t maxSafetensorsHeaderBytes = 100'000'000;

// `start` has been read of the stream: the length, and one byte of the header.
void loadSafetensors(const zend::InputStream& stream, std::string_view start, LoadedArrays& result);
void saveSafetensors(const zend::Argument& path, const std::vector<NamedArray>& arrays);

} // namespace rindow::classes
