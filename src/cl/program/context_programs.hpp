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

    // What identifies a build for all devices of the context.
    struct Request {
        const std::string& source;
        const std::string& options;
        // Whether the driver may read other files, if the source seems to name any.
        bool mayReadFiles;
    };

    // Calls `compile`, unless memory or the disk already holds the result.
    ExecutablePtr build(const Request& request, FunctionRef<ExecutablePtr()> compile);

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
