#pragma once

#include "cl/exec/context_queues.hpp"
#include "cl/program/executable.hpp"

#include <list>
#include <unordered_map>

namespace rindow::cl {

// The programs that a context has built from source, so that building one again costs a look-up.
class ContextPrograms {
public:
    explicit ContextPrograms(ContextQueues& contextQueues) : queues(contextQueues) {}

    // Builds source for all devices of the context, unless memory or the disk already holds the result.
    // `fresh` is the unbuilt program; it is what stays to be queried if the build fails.
    ExecutablePtr build(const ExecutablePtr& fresh, const std::string& source, const std::string& options);

    ContextQueues& queues;

private:
    struct Entry {
        std::string key;
        ExecutablePtr executable;
    };

    ExecutablePtr recall(const std::string& key);
    void remember(std::string key, const ExecutablePtr& executable);

    // Least recently used first.
    std::list<Entry> entries_;
    std::unordered_map<std::string_view, std::list<Entry>::iterator> byKey_;
    size_t keyBytes_ = 0;
};

} // namespace rindow::cl
