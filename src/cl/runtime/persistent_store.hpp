#pragma once

#include <map>
#include <memory>
#include <string>
#include <unordered_set>

namespace rindow::cl {

// The values of one kind that a persistent context keeps between requests, by key. The store outlives a context that
// breaks, so that the next one knows which keys were lost.
class PersistentStore {
public:
    struct Entry {
        // Null once it is lost.
        std::shared_ptr<void> value;
        // The address of whatever holds the value's elements.
        const void* memory;
    };

    const std::map<std::string, Entry>& entries() const { return entries_; }
    bool holdsMemory(const void* memory) const { return memories_.count(memory) != 0; }

    // An entry that the key already has stays, and is returned.
    const Entry& add(const std::string& key, const Entry& entry)
    {
        const auto [place, isNew] = entries_.try_emplace(key, entry);
        if (isNew) {
            memories_.insert(place->second.memory);
        }
        return place->second;
    }

    // False if the key has no entry, not even a lost one.
    bool forget(const std::string& key)
    {
        const auto forgotten = entries_.extract(key);
        if (const auto held = forgotten ? memories_.find(forgotten.mapped().memory) : memories_.end();
            held != memories_.end()) {
            memories_.erase(held);
        }
        return !forgotten.empty();
    }

    void loseAll()
    {
        memories_.clear();
        for (auto& [key, entry] : entries_) {
            entry = {};
        }
    }

private:
    std::map<std::string, Entry> entries_;
    std::unordered_multiset<const void*> memories_;
};

struct PersistentStores {
    PersistentStore buffers;
    PersistentStore arrays;
};

} // namespace rindow::cl
