#pragma once

#include "vkfft/transform.hpp"

namespace rindow::signals {

// Transforms memory of the host, in precompiled code. The two do not overlap, and the source stays as it is.
void transformOnHost(const vkfft::Transform& transform, const char* source, char* target, int64_t threads);

// Returns the least even length from `least` on whose factors are 2, 3, 5 and 7.
int64_t fastLengthFrom(int64_t least);

} // namespace rindow::signals
