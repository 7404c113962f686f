#pragma once

#include "support/small_vector.hpp"

#include <cstdint>

namespace rindow::host {

// Memory for the length of a call, whose items start unspecified. A little of it lies on the stack.
template <class Item, size_t InlineBytes = 2048>
class Scratch {
public:
    explicit Scratch(size_t count)
    {
        size_t space = count * sizeof(Item) + alignment;
        bytes_.reserve(space);
        void* start = bytes_.begin();
        items_ = static_cast<Item*>(std::align(alignment, count * sizeof(Item), start, space));
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    Item* data() const { return items_; }
    Item& operator[](size_t index) const { return items_[index]; }

private:
    // No vector then lies across two cache lines.
    static constexpr size_t alignment = 64;

    SmallVector<char, InlineBytes + alignment> bytes_;
    Item* items_;
};

} // namespace rindow::host
