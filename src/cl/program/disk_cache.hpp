#pragma once

#include "cl/core/context.hpp"
#include "cl/core/settings.hpp"
#include "cl/program/executable.hpp"

// Programs that were built for all devices of a context, kept for later processes. Any failure here is a miss.
namespace rindow::cl {

ExecutablePtr loadFromDisk(const Context& context, const Settings& settings, const std::string& source,
                           const std::string& options);
// Unless the settings or the driver say that it is not worth it.
void storeOnDisk(const Context& context, const Settings& settings, const std::string& source,
                 const std::string& options, bool isGenerated, Executable& built);

} // namespace rindow::cl
