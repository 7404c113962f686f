#include "cl/exec/throttle.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

constexpr size_t windowsInDeviceMemory = 16;
// Memory that the device shares with the host is also that of every other process.
constexpr size_t maxSharedWindowBytes = size_t{128} << 20U;

} // namespace

Throttle::Throttle(const Device& device)
    : windowBytes_(std::min(device.globalBytes / windowsInDeviceMemory,
                            device.unifiedMemory || device.isCpu() ? maxSharedWindowBytes : SIZE_MAX))
{
}

void Throttle::awaitPrevious(Fence end) noexcept
{
    const Fence awaited = std::exchange(previous_, std::move(end));
    for (const auto& event : awaited.events()) {
        // Drivers hang on an event that has already failed. A failure is left to whoever reads the results.
        if (cl_event marker = event->get(); knownStatusOf(marker) > CL_COMPLETE) {
            api.clWaitForEvents.attempt(1U, &marker);
        }
    }
}

} // namespace rindow::cl
