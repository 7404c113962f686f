#pragma once

#include <cstddef>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace rindow::os {

// For a block that is about to be filled. Allocators map each large one anew, and faulting that in 4 KiB at a time
// takes longer than filling it.
inline void preferHugePages([[maybe_unused]] void* block, [[maybe_unused]] size_t size)
{
#ifdef MADV_HUGEPAGE
    constexpr size_t hugePage = size_t{2} << 20U;
    if (std::align(hugePage, hugePage, block, size) != nullptr) {
        madvise(block, size - size % hugePage, MADV_HUGEPAGE);
    }
#endif
}

} // namespace rindow::os
