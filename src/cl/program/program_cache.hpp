#pragma once

#include "cl/core/context.hpp"
#include "cl/program/executable.hpp"

namespace rindow::cl {

// Builds source for all devices of a context, unless a persistent context or the disk already holds the result.
// `fresh` is the unbuilt program; it is what stays to be queried if the build fails. Any cache failure is a miss.
ExecutablePtr buildCached(Context& context, const ExecutablePtr& fresh, const std::string& source,
                          const std::string& options);

} // namespace rindow::cl
