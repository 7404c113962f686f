#pragma once

#include "array/host/interpreter.hpp"

namespace rindow::host {

// Where lanes are only copied, a block has so many.
constexpr size_t copiedLanes = 1024;

// Gives the lanes of a view of stored elements, or of positions, in C order.
class ViewReader {
public:
    // For the positions themselves.
    explicit ViewReader(const array::Layout& layout);
    // The view is not empty, and `window` must outlive the reader.
    ViewReader(const array::Layout& layout, const cl::DType& dtype, array::Storage& storage, cl::Queue& queue,
               array::HostBytes& window);

    // True if the elements are their own lanes, so that nothing is copied.
    bool isDirect() const { return isDirect_; }
    // Returns the next lanes, which it puts into `buffer` unless they lie together already.
    const void* next(size_t count, void* buffer)
    {
        if (!isDirect_) {
            return copyNext(static_cast<int64_t>(count), static_cast<char*>(buffer));
        }
        return base_ + std::exchange(position_, position_ + static_cast<int64_t>(count)) * laneBytes_;
    }

private:
    struct Axis {
        int64_t length;
        int64_t stride;
        int64_t index;
    };

    void mergeAxes(const array::Layout& layout);
    const void* copyNext(int64_t count, char* buffer);

    const char* base_ = nullptr;
    int64_t position_;
    int64_t laneBytes_;
    TileReader read_ = nullptr;
    bool isDirect_ = false;
    bool hasDirectRows_ = false;
    // The fastest first. There are at least two.
    size_t axisCount_ = 0;
    std::array<Axis, array::maxAxes> axes_;
};

// Gives the lanes of an array in C order, a block at a time, and computes what is pending. The array is not empty, and
// the scheduler has stored what cannot be fused.
class BlockReader {
public:
    explicit BlockReader(const array::Array& source);
    // The elements of a step, which need not belong to a node. Each operand is stored or a Scalar.
    BlockReader(const array::Node::Step& step, const cl::DType& dtype, int64_t count);
    BlockReader(const BlockReader&) = delete;
    BlockReader& operator=(const BlockReader&) = delete;

    // The most that one call gives.
    size_t maxCount() const { return maxCount_; }
    // The lanes go to `target` if that is set. Otherwise they last until the next call.
    RINDOW_NOT_INLINED const void* next(size_t count, void* target = nullptr);
    // These take any number. The second uses `buffer` only if the lanes do not lie together already.
    void readAll(size_t count, void* target);
    const void* nextTogether(size_t count, void* buffer)
    {
        return count <= maxCount_ ? next(count) : (readAll(count, buffer), buffer);
    }
    // Call it at the end. It adds the errors of what was read, and of what has failed here.
    void reportTo(array::PendingErrors& errors) const;

private:
    struct Input {
        template <class... View>
        explicit Input(size_t ofProgram, View&&... view) : reader(std::forward<View>(view)...), index(ofProgram)
        {
        }

        ViewReader reader;
        size_t index;
    };

    void start(const Program& program, int64_t count);
    void addInput(size_t index, const array::Array& view);
    array::HostBytes& windowFor(const array::Storage& storage);

    cl::Queue& queue_;
    size_t maxCount_ = 0;
    SmallVector<Input, 4> inputs_;
    SmallVector<const array::Storage*, 8> storages_;
    std::vector<array::HostBytes> windows_;
    array::HostBytes noWindow_;
    std::vector<array::Origin> origins_;
    ProgramPtr program_;
    // A stored source has no interpreter, but may need a buffer.
    std::optional<Interpreter> interpreter_;
    std::optional<Scratch<uint64_t, 1024>> buffer_;
    size_t laneBytes_;
};

// Returns the elements of that dtype for these lanes.
array::Storage storedFromLanes(const void* lanes, size_t count, const cl::DType& dtype);

// Gives `compute` room for the lanes of a result, which is the result's own memory where that will do.
template <class Compute>
array::Storage resultFrom(int64_t count, const cl::DType& dtype, const Compute& compute)
{
    const auto size = static_cast<size_t>(count);
    array::Storage lanes = array::Storage::onHost(size * laneBytes(array::typeFor(dtype)));
    compute(static_cast<void*>(lanes.whole.data()));
    return isLikeLanes(dtype) ? std::move(lanes) : storedFromLanes(lanes.whole.data(), size, dtype);
}

} // namespace rindow::host
