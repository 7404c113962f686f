#pragma once

#include "cl/core/dtype.hpp"

#include <deque>
#include <memory>
#include <string>
#include <unordered_map>

namespace rindow::cl {

struct Executable;
class Memory;

// What a persistent context carries from one request to the next.
struct PersistentStore {
    static constexpr size_t maxPrograms = 256;

    struct StoredBuffer {
        std::shared_ptr<Memory> memory;
        const DType* dtype;
    };
    struct StoredProgram {
        std::string source;
        std::string options;
        std::shared_ptr<Executable> executable;
    };

    std::unordered_map<std::string, StoredBuffer> buffers;
    // Least recently used first.
    std::deque<StoredProgram> programs;
};

} // namespace rindow::cl
