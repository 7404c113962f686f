#pragma once

#include "array/graph/node.hpp"
#include "array/kernels/order.hpp"

namespace rindow::kernels {

// What sortRows() does, in one launch, for rows that fit the registers of a group.
class GroupNetwork {
public:
    GroupNetwork(const array::Array& ready, const Order& order, const SortWanted& wanted);

    // False if another sort would take less time, or if this one cannot be run.
    bool isQuickest() const;
    // Returns the memory of the values and of the indexes.
    std::pair<cl::MemoryPtr, cl::MemoryPtr> run(array::PendingErrors& errors) const;

private:
    const array::Array& ready_;
    const cl::Device& device_;
    const Order& order_;
    const SortWanted& wanted_;
    int64_t length_;
    int64_t room_;
    uint64_t least_ = 0;
    int64_t keyBits_ = 0;
    // With room for its place, if indexes are wanted.
    int64_t itemBytes_ = 0;
    int64_t items_ = 0;
};

} // namespace rindow::kernels
