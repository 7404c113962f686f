#pragma once

#include "cl/core/opencl.hpp"

#include <cstdint>
#include <optional>

namespace rindow::cl {

enum class InfoSubject : uint8_t {
    Platform,
    Device,
    Context,
    Queue,
    Memory,
    Image,
    Pipe,
    Sampler,
    Program,
    Build,
    Kernel,
    WorkGroup,
    Event,
    Profiling
};

// size_t, bit fields and properties are all Uint64: the extension is 64-bit only.
enum class InfoType : uint8_t { Int32, Uint32, Uint64, Uint32List, Uint64List, String, Bytes, NameVersionList };

// The queries that go straight to the driver. Those answered with an object, or from our own state, are not here.
std::optional<InfoType> findInfoType(InfoSubject subject, int64_t parameter);

} // namespace rindow::cl
