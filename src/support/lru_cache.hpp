#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <unordered_map>
#include <utility>

namespace rindow {

// A map that drops its least recently used entries when it is full. A reference to a value lasts as long as its entry.
template <class Key, class Value, class Hash = std::hash<Key>>
class LruCache {
public:
    // The capacity limits the sum of the entries' weights, which by default is their number.
    explicit LruCache(size_t capacity) : capacity_(capacity) {}
    LruCache(const LruCache&) = delete;
    LruCache& operator=(const LruCache&) = delete;

    // Marks the entry as used. Null if there is none.
    Value* find(const Key& key)
    {
        const auto found = entries_.find(key);
        if (found == entries_.end()) {
            return nullptr;
        }
        order_.splice(order_.end(), order_, found->second.place);
        return &found->second.value;
    }

    // Replaces any entry with this key. The new one stays even if it alone weighs more than the capacity.
    Value& insert(Key key, Value value, size_t weight = 1)
    {
        erase(key);
        makeRoom(weight, [](const Value& /*evicted*/) {});
        // Both allocations come first, so that one that fails leaves the list and the map in step.
        Order place(1);
        const auto entry = entries_.emplace(std::move(key), Entry{std::move(value), weight, place.begin()}).first;
        place.front() = &entry->first;
        order_.splice(order_.end(), place);
        weight_ += weight;
        return entry->second.value;
    }

    // Evicts entries until `weight` more fits, and shows each value to `beforeEvicting` first.
    template <class Visit>
    void makeRoom(size_t weight, const Visit& beforeEvicting)
    {
        while (!order_.empty() && weight_ + weight > capacity_) {
            const auto oldest = entries_.find(*order_.front());
            beforeEvicting(oldest->second.value);
            remove(oldest);
        }
    }

    void erase(const Key& key)
    {
        if (const auto found = entries_.find(key); found != entries_.end()) {
            remove(found);
        }
    }

private:
    using Order = std::list<const Key*>;
    struct Entry {
        Value value;
        size_t weight;
        typename Order::iterator place;
    };
    using Entries = std::unordered_map<Key, Entry, Hash>;

    void remove(typename Entries::iterator entry)
    {
        weight_ -= entry->second.weight;
        order_.erase(entry->second.place);
        entries_.erase(entry);
    }

    size_t capacity_;
    size_t weight_ = 0;
    Entries entries_;
    // The keys of the map, least recently used first.
    Order order_;
};

} // namespace rindow
