#pragma once

#include "cl/memory/memory.hpp"
#include "vkfft/transform.hpp"

// Transforms on a GPU, by the kernels that VkFFT writes. It is a header, so it must be there when the extension is
// built.
namespace rindow::vkfft {

bool isAvailable();
// Its real transforms have no larger prime factor.
constexpr int64_t maxRealRadix = 13;

// Queues the transform, whose first use compiles it. The inverse of a real one may overwrite its source. It throws what
// to install if VkFFT is not available.
void enqueue(cl::Queue& queue, const Transform& transform, const cl::Memory& source, const cl::Memory& target);

} // namespace rindow::vkfft
