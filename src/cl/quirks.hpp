#pragma once

#include "cl/device.hpp"

namespace rindow::cl {

// For ways around commands that crash or hang PoCL.
inline bool isPocl(const Device& device)
{
    return platformName(device.platform) == "Portable Computing Language";
}

} // namespace rindow::cl
