#include "array/host/memory_loops.hpp"

#include "cl/core/half.hpp"
#include "cl/core/opencl.hpp"

namespace rindow::host {
namespace {

// How the elements of a dtype become lanes, and back.
template <class InMemory, class InLanes>
struct Format {
    using Element = InMemory;
    using Lane = InLanes;
    static Element narrowed(Lane lane) { return static_cast<Element>(lane); }
    static Lane at(const char* base, int64_t position) { return reinterpret_cast<const Element*>(base)[position]; }
};

struct HalfFormat : Format<uint16_t, float> {
    static Element narrowed(Lane lane) { return cl::halfOf(lane); }
    static Lane at(const char* base, int64_t position)
    {
        return cl::floatOfHalf(reinterpret_cast<const Element*>(base)[position]);
    }
};

// A Buffer's true may be any byte.
struct BoolFormat : Format<uint8_t, Flag> {
    static Lane at(const char* base, int64_t position) { return base[position] != 0 ? 1 : 0; }
};

struct PositionFormat : Format<int64_t, int64_t> {
    static Lane at(const char* /*base*/, int64_t position) { return position; }
};

template <class Visit>
auto visitFormat(const cl::DType& dtype, const Visit& visit)
{
    using cl::DTypeCode;
    switch (dtype.code) {
    case DTypeCode::Bool:
        return visit(BoolFormat());
    case DTypeCode::Int8:
        return visit(Format<int8_t, int64_t>());
    case DTypeCode::Int16:
        return visit(Format<int16_t, int64_t>());
    case DTypeCode::Int32:
        return visit(Format<int32_t, int64_t>());
    case DTypeCode::Uint8:
        return visit(Format<uint8_t, int64_t>());
    case DTypeCode::Uint16:
        return visit(Format<uint16_t, int64_t>());
    case DTypeCode::Uint32:
        return visit(Format<uint32_t, int64_t>());
    case DTypeCode::Float16:
        return visit(HalfFormat());
    case DTypeCode::Float32:
        return visit(Format<float, float>());
    case DTypeCode::Float64:
        return visit(Format<double, double>());
    default:
        return visit(Format<int64_t, int64_t>());
    }
}

template <class Of>
void readTile(void* lanes, const char* base, int64_t first, const Tile& tile)
{
    // A shorter row would spend its time on entering a vectorised loop.
    constexpr int64_t minVectorised = 8;
    const auto [rows, tileLength, rowStride, stride] = tile;
    const int64_t length = tileLength;
    auto* next = static_cast<typename Of::Lane*>(lanes);
    for (int64_t row = 0; row < rows; ++row, next += length, first += rowStride) {
        if (length >= minVectorised && stride == 1) {
            RINDOW_VECTORISED
            for (int64_t at = 0; at < length; ++at) {
                next[at] = Of::at(base, first + at);
            }
        } else if (length >= minVectorised && stride == 0) {
            const typename Of::Lane repeated = Of::at(base, first);
            RINDOW_VECTORISED
            for (int64_t at = 0; at < length; ++at) {
                next[at] = repeated;
            }
        } else {
            for (int64_t at = 0; at < length; ++at) {
                next[at] = Of::at(base, first + at * stride);
            }
        }
    }
}

template <class Of>
void narrow(size_t count, void* result, const void* values, const void*, const void*, const void*)
{
    RINDOW_VECTORISED
    for (size_t lane = 0; lane < count; ++lane) {
        static_cast<typename Of::Element*>(result)[lane] =
            Of::narrowed(static_cast<const typename Of::Lane*>(values)[lane]);
    }
}

template <class Of>
void gather(size_t count, void* result, const void* positions, const void* array, const void*, const void*)
{
    const auto [data, size] = *static_cast<const Elements*>(array);
    for (size_t lane = 0; lane < count; ++lane) {
        const uint64_t position = static_cast<const uint64_t*>(positions)[lane];
        static_cast<typename Of::Lane*>(result)[lane] = position < size ? Of::at(data, position) : 0;
    }
}

template <class Of, bool KeepsGreater>
void scatter(size_t count, void* array, const void* positions, const void* values, const void* flags, const void*)
{
    const auto [data, size] = *static_cast<const Elements*>(array);
    for (size_t lane = 0; lane < count; ++lane) {
        const uint64_t position = static_cast<const uint64_t*>(positions)[lane];
        const auto value = static_cast<const typename Of::Lane*>(values)[lane];
        if (static_cast<const Flag*>(flags)[lane] != 0 && position < size &&
            (!KeepsGreater || value > Of::at(data, position))) {
            reinterpret_cast<typename Of::Element*>(data)[position] = Of::narrowed(value);
        }
    }
}

template <class Lane>
void moveEach(size_t count, void* result, const void* source, const void* positions, const void* flags, const void* how)
{
    const Move move = *static_cast<const Move*>(how);
    const uint64_t length = move.positionsTarget ? move.targetLength : move.sourceLength;
    for (size_t lane = 0; lane < count; ++lane) {
        const uint64_t position = positions != nullptr ? static_cast<const uint64_t*>(positions)[lane] : move.position;
        if (static_cast<const Flag*>(flags)[lane] == 0 || position > length || move.count > length - position) {
            continue;
        }
        const Lane* from = static_cast<const Lane*>(source) + (move.isFromTable ? 0 : lane * move.sourceLength) +
                           (move.positionsTarget ? 0 : position);
        Lane* to = static_cast<Lane*>(result) + lane * move.targetLength + (move.positionsTarget ? position : 0);
        if (move.count == 1) {
            *to = *from;
        } else if (move.fills) {
            std::fill_n(to, move.count, *from);
        } else {
            std::copy_n(from, move.count, to);
        }
    }
}

} // namespace

TileReader tileReader(const cl::DType* dtype)
{
    const auto of = [](auto format) -> TileReader { return fastest<readTile<decltype(format)>>(); };
    return dtype != nullptr ? visitFormat(*dtype, of) : of(PositionFormat());
}

Loop narrowingLoop(const cl::DType& dtype)
{
    return visitFormat(dtype, [](auto format) -> Loop { return fastest<narrow<decltype(format)>>(); });
}

Loop gatherLoop(const cl::DType& dtype)
{
    return visitFormat(dtype, [](auto format) -> Loop { return gather<decltype(format)>; });
}

Loop scatterLoop(const cl::DType& dtype)
{
    return visitFormat(dtype, [](auto format) -> Loop { return scatter<decltype(format), false>; });
}

Loop maximumLoop(const cl::DType& dtype)
{
    return visitFormat(dtype, [](auto format) -> Loop { return scatter<decltype(format), true>; });
}

Loop moveLoop(compiler::Type type)
{
    return visitLanes(type, [](auto lane) -> Loop { return moveEach<decltype(lane)>; });
}

} // namespace rindow::host
