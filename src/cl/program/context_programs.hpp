#pragma once

#include "cl/exec/context_queues.hpp"
#include "cl/program/executable.hpp"
#include "support/lru_cache.hpp"

namespace rindow::cl {

// The programs that a context has built from source, so that building one again costs a look-up.
class ContextPrograms {
public:
    explicit ContextPrograms(ContextQueues& contextQueues);

    // What identifies a build for all devices of the context.
    struct Request {
        const std::string& source;
        const std::string& options;
        // Whether the driver may read other files, if the source seems to name any.
        bool mayReadFiles;
        bool isGenerated = false;
    };

    // Calls `compile`, unless memory or the disk already holds the result.
    ExecutablePtr build(const Request& request, FunctionRef<ExecutablePtr()> compile);

    ContextQueues& queues;

private:
    // By options and source.
    LruCache<std::string, ExecutablePtr> executables_;
};

} // namespace rindow::cl
