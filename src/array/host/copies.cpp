#include "array/host/copies.hpp"

#include "array/host/simd.hpp"
#include "array/host/threads.hpp"
#include "array/host/vectors.hpp"

#include <cstring>

namespace rindow::host {
namespace {

using Copy = Copies::Copy;
using CopyAxis = Copies::Axis;

// A shorter run of elements is one unit. A longer one stays a line, which threads can share.
constexpr int64_t maxUnitBytes = 4096;
// Many lines that are shorter than this are copied column by column.
constexpr int64_t minLine = 8;
constexpr int64_t minLinesForColumns = 32;
constexpr int64_t maxColumns = 16;
// So much of all copies together stays in a core's cache.
constexpr int64_t bytesOfBand = 1 << 15;
constexpr int64_t minBytesOfCopyInBand = 1 << 11;
constexpr int64_t bytesOfStep = 8;

// Each way of moving a unit says whether a line that lies in order may be moved as a whole.
template <class Word>
struct WholeWord {
    static constexpr bool keepsBytes = true;
    static void move(char* to, const char* from, int64_t /*bytes*/) { std::memcpy(to, from, sizeof(Word)); }
};

// From `Part` bytes up to twice as many, in two moves that overlap.
template <int64_t Part>
struct TwoParts {
    static constexpr bool keepsBytes = true;
    static void move(char* to, const char* from, int64_t bytes)
    {
        std::memcpy(to, from, Part);
        std::memcpy(to + bytes - Part, from + bytes - Part, Part);
    }
};

// On some of AMD's processors, memcpy() takes eight times as long for kilobytes whose addresses differ in alignment.
struct AnyBytes {
    static constexpr bool keepsBytes = true;
    static void move(char* to, const char* from, int64_t bytes)
    {
        VectorOf<uint64_t>::Type part;
        constexpr int64_t size = sizeof(part);
        if (bytes < size) {
            std::memcpy(to, from, static_cast<size_t>(bytes));
            return;
        }
        const auto moveAt = [&](int64_t at) {
            load(part, from + at);
            store(to + at, part);
        };
        moveAt(0);
        RINDOW_UNROLLED_BY_FOUR
        for (auto at = size - static_cast<int64_t>(reinterpret_cast<uintptr_t>(to) % size); at < bytes - size;
             at += size) {
            moveAt(at);
        }
        moveAt(bytes - size);
    }
};

// A Buffer's true may be any byte.
struct Truth {
    static constexpr bool keepsBytes = false;
    static void move(char* to, const char* from, int64_t /*bytes*/) { *to = *from != 0 ? 1 : 0; }
};

// With constant strides, a compiler uses vectors.
template <class Unit, int64_t Bytes, int64_t SourceStep>
void moveInOrder(char* to, const char* from, int64_t count)
{
    char lone[Bytes];
    std::memcpy(lone, from, Bytes);
    RINDOW_VECTORISED
    for (int64_t at = 0; at < count; ++at) {
        Unit::move(to + at * Bytes, SourceStep != 0 ? from + at * SourceStep * Bytes : lone, Bytes);
    }
}

// `Bytes` is the size of a unit if that is a word, and else 0.
template <class Unit, int64_t Bytes>
void copyLine(char* to, const char* from, const CopyAxis line, int64_t first, int64_t end, int64_t bytes)
{
    const int64_t targetStride = line.targetStride;
    const int64_t sourceStride = line.sourceStride;
    if (line.sourceIndexes != nullptr) {
        for (int64_t at = first; at < end; ++at) {
            Unit::move(to + at * targetStride, from + line.sourceIndexes[at] * sourceStride, bytes);
        }
        return;
    }
    if (line.targetIndexes != nullptr) {
        for (int64_t at = first; at < end; ++at) {
            Unit::move(to + line.targetIndexes[at] * targetStride, from + at * sourceStride, bytes);
        }
        return;
    }
    to += first * targetStride;
    from += first * sourceStride;
    const int64_t count = end - first;
    if (Unit::keepsBytes && targetStride == bytes && sourceStride == bytes) {
        return AnyBytes::move(to, from, count * bytes);
    }
    if constexpr (Bytes != 0) {
        if (targetStride == Bytes && std::abs(sourceStride) == Bytes) {
            return sourceStride > 0 ? moveInOrder<Unit, Bytes, 1>(to, from, count)
                                    : moveInOrder<Unit, Bytes, -1>(to, from, count);
        }
        if (targetStride == Bytes && sourceStride == 0) {
            return moveInOrder<Unit, Bytes, 0>(to, from, count);
        }
    }
    RINDOW_UNROLLED_BY_FOUR
    for (int64_t at = 0; at < count; ++at) {
        Unit::move(to + at * targetStride, from + at * sourceStride, bytes);
    }
}

template <class Unit, int64_t Bytes>
void copyUnits(const Copy& copy, int64_t first, int64_t end)
{
    const size_t last = copy.axisCount - 1;
    std::array<int64_t, array::maxAxes> indexes{};
    for (int64_t axis = static_cast<int64_t>(last), rest = first; rest != 0; rest /= copy.axes[axis--].length) {
        indexes[axis] = rest % copy.axes[axis].length;
    }
    for (int64_t left = end - first, start = indexes[last]; left != 0; start = 0) {
        char* to = copy.target;
        const char* from = copy.source;
        for (size_t axis = 0; axis < last; ++axis) {
            const CopyAxis& outer = copy.axes[axis];
            const int64_t index = indexes[axis];
            to += (outer.targetIndexes != nullptr ? outer.targetIndexes[index] : index) * outer.targetStride;
            from += (outer.sourceIndexes != nullptr ? outer.sourceIndexes[index] : index) * outer.sourceStride;
        }
        const int64_t count = std::min(left, copy.axes[last].length - start);
        copyLine<Unit, Bytes>(to, from, copy.axes[last], start, start + count, copy.unitBytes);
        left -= count;
        for (size_t axis = last; axis-- > 0 && ++indexes[axis] == copy.axes[axis].length;) {
            indexes[axis] = 0;
        }
    }
}

template <class Word>
auto copierOfWords()
{
    return fastest<copyUnits<WholeWord<Word>, sizeof(Word)>>();
}

template <int64_t Part = 2>
auto copierOfRuns(int64_t bytes)
{
    constexpr int64_t maxPart = 32;
    if constexpr (Part > maxPart) {
        return fastest<copyUnits<AnyBytes, 0>>();
    } else {
        return bytes <= 2 * Part ? Versions<copyUnits<TwoParts<Part>, 0>>::baseline : copierOfRuns<2 * Part>(bytes);
    }
}

auto copierFor(int64_t bytes)
{
    switch (bytes) {
    case sizeof(uint8_t):
        return copierOfWords<uint8_t>();
    case sizeof(uint16_t):
        return copierOfWords<uint16_t>();
    case sizeof(uint32_t):
        return copierOfWords<uint32_t>();
    case sizeof(uint64_t):
        return copierOfWords<uint64_t>();
    default:
        return copierOfRuns(bytes);
    }
}

bool isEven(const CopyAxis& axis)
{
    return axis.targetIndexes == nullptr && axis.sourceIndexes == nullptr;
}

// Puts the axes into the order of the target's memory, and leaves as few as will do.
void simplifyAxes(Copy& copy)
{
    CopyAxis* const axes = copy.axes.data();
    const auto isOuter = [](const CopyAxis& one, const CopyAxis& other) {
        return std::abs(one.targetStride) > std::abs(other.targetStride);
    };
    for (size_t at = 1; at < copy.axisCount; ++at) {
        std::rotate(std::upper_bound(axes, axes + at, axes[at], isOuter), axes + at, axes + at + 1);
    }
    size_t kept = 0;
    for (size_t at = 0; at < copy.axisCount; ++at) {
        CopyAxis axis = axes[at];
        if (kept != 0 && isEven(axis) && isEven(axes[kept - 1]) &&
            axes[kept - 1].targetStride == axis.targetStride * axis.length &&
            axes[kept - 1].sourceStride == axis.sourceStride * axis.length) {
            axis.length *= axes[--kept].length;
        }
        axes[kept++] = axis;
    }
    copy.axisCount = kept;
}

// Returns the copy for one index of an axis, which is not among its own.
Copy atIndex(Copy copy, const CopyAxis& axis, int64_t index)
{
    copy.target += (axis.targetIndexes != nullptr ? axis.targetIndexes[index] : index) * axis.targetStride;
    copy.source += (axis.sourceIndexes != nullptr ? axis.sourceIndexes[index] : index) * axis.sourceStride;
    return copy;
}

} // namespace

std::optional<array::Array> originalOf(const array::Array& copy)
{
    const array::Node& node = *copy.node;
    if (node.storage || node.step.operation == array::Operation::Scalar) {
        return copy;
    }
    if (node.step.operation != array::Operation::Cast || &node.step.operands[0].dtype() != &node.dtype) {
        return std::nullopt;
    }
    const array::Array& operand = node.step.operands[0];
    const std::optional<array::Layout> layout =
        copy.isWhole() && copy.shape() == node.shape ? operand.layout : compose(copy.layout, operand.layout);
    return layout ? originalOf(operand.viewed(*layout)) : std::nullopt;
}

Copies::Copies(cl::Queue& queue, const cl::DType& dtype, array::Storage& target)
    : queue_(queue), dtype_(dtype), target_(target.writeOnHost(queue))
{
}

const char* Copies::bytesOf(const array::Array& stored, std::pair<int64_t, int64_t> extent)
{
    array::Storage& storage = *stored.node->storage;
    array::HostBytes window;
    const char* bytes =
        storage.readOnHost(queue_, array::bytesBetween(extent.first, extent.second, stored.dtype()), window);
    if (window) {
        windows_.push_back(std::move(window));
    }
    errors_.add(storage.errors, queue_);
    return bytes + (stored.layout.offset - extent.first) * stored.dtype().size;
}

const int64_t* Copies::indexesOf(const array::Array& list)
{
    return reinterpret_cast<const int64_t*>(bytesOf(list, list.layout.extent()));
}

void Copies::add(const array::Layout& place, const array::Array& source, Lookup lookup)
{
    const int64_t size = dtype_.size;
    array::Storage* storage = source.node->storage.get();
    Copy copy;
    copy.target = target_ + place.offset * size;
    if (storage == nullptr) {
        copy.source = reinterpret_cast<const char*>(&source.node->step.get<array::ScalarBits>().bits);
    } else {
        const bool isIndexed = lookup.indexes != nullptr && !lookup.isOfTarget;
        copy.source = bytesOf(source, isIndexed ? std::pair(int64_t{0}, source.node->count) : source.layout.extent());
    }
    copy.axisCount = 0;
    for (size_t at = 0; at < place.shape.size(); ++at) {
        const int64_t* indexes = at == lookup.axis ? lookup.indexes : nullptr;
        const CopyAxis axis{place.shape[at], place.strides[at] * size,
                            storage != nullptr ? source.layout.strides[at] * size : 0,
                            lookup.isOfTarget ? indexes : nullptr, lookup.isOfTarget ? nullptr : indexes};
        axis.length == 1 ? void(copy = atIndex(copy, axis, 0)) : void(copy.axes[copy.axisCount++] = axis);
    }
    if (copy.axisCount == 0) {
        copy.axes[copy.axisCount++] = {1, size, size, nullptr, nullptr};
    }
    simplifyAxes(copy);

    const bool isBool = dtype_.kind == cl::NumberKind::Bool;
    const CopyAxis& line = copy.axes[copy.axisCount - 1];
    const bool isUnit = !isBool && copy.axisCount > 1 && isEven(line) && line.targetStride == size &&
                        line.sourceStride == size && line.length * size <= maxUnitBytes;
    copy.unitBytes = isUnit ? line.length * size : size;
    copy.units = countOf(place.shape) / (isUnit ? line.length : 1);
    copy.axisCount -= isUnit ? 1 : 0;
    copy.copyUnits = isBool ? fastest<copyUnits<Truth, 1>>() : copierFor(copy.unitBytes);
    addByLongLines(copy, maxColumns);
}

void Copies::addByLongLines(Copy copy, int64_t maxCopies)
{
    const CopyAxis line = copy.axes[copy.axisCount - 1];
    if (line.length >= minLine || line.length > maxCopies || copy.units < minLinesForColumns * line.length) {
        return copies_.add(copy);
    }
    --copy.axisCount;
    copy.units /= line.length;
    for (int64_t index = 0; index < line.length; ++index) {
        addByLongLines(atIndex(copy, line, index), maxCopies / line.length);
    }
}

array::PendingErrors Copies::run(bool lastWins)
{
    int64_t bytes = 0;
    int64_t steps = 0;
    for (const Copy& copy : copies_) {
        const CopyAxis& line = copy.axes[copy.axisCount - 1];
        const bool isInOrder = line.targetStride == copy.unitBytes && std::abs(line.sourceStride) <= copy.unitBytes;
        bytes += copy.units * copy.unitBytes;
        steps += copy.units * copy.unitBytes / bytesOfStep + (isInOrder && isEven(line) ? 0 : copy.units);
    }
    const auto count = static_cast<int64_t>(copies_.size());
    const int64_t bands = bytes / std::max(bytesOfBand, count * minBytesOfCopyInBand) + 1;
    const int64_t threads = lastWins ? 1 : threadsFor(*queue_.device(), static_cast<double>(steps));
    shareAmongThreads(bands, threads, [&](int64_t first, int64_t end) {
        for (int64_t band = first, next = 0; band < end; band = next) {
            next = count == 1 ? end : band + 1;
            for (const Copy& copy : copies_) {
                copy.copyUnits(copy, copy.units * band / bands, copy.units * next / bands);
            }
        }
    });
    return errors_;
}

} // namespace rindow::host
