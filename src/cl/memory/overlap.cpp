#include "cl/memory/overlap.hpp"

#include "cl/core/query.hpp"
#include "cl/memory/mapping.hpp"

#include <optional>

namespace rindow::cl {
namespace {

// Where `memory` starts among the host's addresses, if it lies in host memory or `host` is a view of it.
std::optional<size_t> addressOf(const Memory& memory, const HostMemory& host)
{
    const auto [root, start] = memory.root();
    if (root->usesHostMemory()) {
        return reinterpret_cast<size_t>(queryValue<void*>(api.clGetMemObjectInfo, root->handle(), CL_MEM_HOST_PTR)) +
               start;
    }
    const auto* view = host.isDriverOwned() ? dynamic_cast<const Mapping*>(&host) : nullptr;
    if (view == nullptr || view->memory() == nullptr || view->memory()->root().first != root) {
        return std::nullopt;
    }
    return reinterpret_cast<size_t>(view->data()) - view->offset() - view->memory()->root().second + start;
}

} // namespace

// The rows of each ascend, so one pass over both finds any that meet.
bool overlap(const Triple& region, const Placement& one, const Placement& other)
{
    const auto rowOf = [&region](const Placement& block, size_t row) {
        return Span{block.start + block.pitches.offsetOf({0, row % region[1], row / region[1]}), region[0]};
    };
    const size_t rows = region[1] * region[2];
    for (size_t row = 0, otherRow = 0; row < rows && otherRow < rows;) {
        const Span bytes = rowOf(one, row);
        const Span otherBytes = rowOf(other, otherRow);
        if (bytes.overlaps(otherBytes)) {
            return true;
        }
        ++(bytes.offset < otherBytes.offset ? row : otherRow);
    }
    return false;
}

void requireApart(const char* call, const Triple& region, const Memory& memory, Placement inMemory,
                  const HostMemory& host, const Placement& inHost)
{
    const std::optional<size_t> address = addressOf(memory, host);
    if (!address) {
        return;
    }
    inMemory.start += *address;
    const bool isSameBlock = inMemory.start == inHost.start &&
                             (region[1] == 1 || inMemory.pitches.row == inHost.pitches.row) &&
                             (region[2] == 1 || inMemory.pitches.slice == inHost.pitches.slice);
    if (!isSameBlock && overlap(region, inMemory, inHost)) {
        fail(call, CL_MEM_COPY_OVERLAP);
    }
}

} // namespace rindow::cl
