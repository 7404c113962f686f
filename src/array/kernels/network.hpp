#pragma once

#include "array/graph/node.hpp"
#include "array/kernels/order.hpp"

namespace rindow::kernels {

// What sortRows() does, for a CPU, with a network of exchanges between vectors. Its time does not depend on the keys.
class SortingNetwork {
public:
    SortingNetwork(const array::Array& ready, const Order& order, const SortWanted& wanted);

    // False if a radix sort would take less time, or if this one cannot be run.
    bool isQuickest() const;
    // Returns the memory of the values and of the indexes.
    std::pair<cl::MemoryPtr, cl::MemoryPtr> run(array::PendingErrors& errors) const;

private:
    bool isOfFloats() const { return item_->isFloating() && !wanted_.indexes && ready_.dtype().isFloating(); }
    int64_t blocks() const;
    int64_t tasks() const;
    int64_t groups() const;
    int64_t scratchItems() const;
    Definitions definitions() const;

    const array::Array& ready_;
    const cl::Device& device_;
    const Order& order_;
    const SortWanted& wanted_;
    int64_t length_;
    int64_t rows_;
    uint64_t least_ = 0;
    int64_t keyBits_ = 0;
    int64_t placeBits_;
    // The low bits of a key for which an item has no room.
    int64_t droppedBits_ = 0;
    const cl::DType* item_ = nullptr;
    // These three are described in network.cl.
    int64_t room_;
    int64_t together_;
    int64_t block_ = 0;
    int64_t batch_ = 0;
};

} // namespace rindow::kernels
