#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <type_traits>

namespace rindow {

// A vector of plain values that needs no allocation for up to `Inline` of them. Planning a small launch would otherwise
// spend most of its time in malloc().
template <class Item, size_t Inline>
class SmallVector {
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    // NOLINTNEXTLINE(modernize-use-equals-default): with that, `{}` would clear the storage
    SmallVector() {}
    SmallVector(std::initializer_list<Item> items) { append(items.begin(), items.end()); }
    SmallVector(const SmallVector& other) { append(other.begin(), other.end()); }
    SmallVector& operator=(const SmallVector& other)
    {
        if (this != &other) {
            clear();
            append(other.begin(), other.end());
        }
        return *this;
    }
    ~SmallVector() = default;

    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Item* begin() { return items_; }
    Item* end() { return items_ + size_; }
    const Item* begin() const { return items_; }
    const Item* end() const { return items_ + size_; }
    Item& operator[](size_t index) { return items_[index]; }
    const Item& operator[](size_t index) const { return items_[index]; }

    void clear() { size_ = 0; }
    // The item is a copy, so it may be one of this vector's.
    void add(Item item)
    {
        reserve(size_ + 1);
        new (items_ + size_++) Item(item);
    }
    // No argument may refer to an item of this vector.
    template <class... Arguments>
    Item& emplace(Arguments&&... arguments)
    {
        reserve(size_ + 1);
        Item* item = new (items_ + size_) Item(std::forward<Arguments>(arguments)...);
        ++size_;
        return *item;
    }
    template <class Iterator>
    void append(Iterator first, Iterator last)
    {
        reserve(size_ + static_cast<size_t>(last - first));
        size_ = static_cast<size_t>(std::uninitialized_copy(first, last, end()) - items_);
    }
    void reserve(size_t count)
    {
        if (count > capacity_) {
            const size_t capacity = std::max(count, 2 * capacity_);
            std::unique_ptr<Slot[]> larger(new Slot[capacity]);
            std::memcpy(larger.get(), items_, size_ * sizeof(Slot));
            heap_ = std::move(larger);
            items_ = reinterpret_cast<Item*>(heap_.get());
            capacity_ = capacity;
        }
    }

private:
    struct Slot {
        alignas(Item) unsigned char bytes[sizeof(Item)]; // NOLINT(bugprone-sizeof-expression): it may be a pointer
    };

    Item* items_ = reinterpret_cast<Item*>(inline_);
    size_t size_ = 0;
    size_t capacity_ = Inline;
    std::unique_ptr<Slot[]> heap_;
    Slot inline_[Inline];
};

} // namespace rindow
