#include "cl/drivers/compiler_room.hpp"

#include "cl/core/api.hpp"
#include "cl/drivers/driver_cache.hpp"
#include "cl/drivers/workarounds.hpp"

#include <atomic>

namespace rindow::cl {
namespace {

constexpr uint64_t leastDiskBytes = uint64_t{2} << 20U;
// For PHP and the driver's other needs, and for kernels that are queued and not compiled yet.
constexpr long spareMappings = 2000;
// A kernel takes four or five.
constexpr long mappingsPerCheck = 16;

// Counting is slow, so it is done only when half of what was free may have gone.
bool hasRoomForMappings()
{
    static std::atomic<long> checksUntilCount{0};
    if (checksUntilCount.fetch_sub(1) > 0) {
        return true;
    }
    const long room = os::freeMappings() - spareMappings;
    checksUntilCount = std::max(room, 0L) / mappingsPerCheck;
    return room > 0;
}

} // namespace

void requireRoomToCompile(const char* call, const Device& device)
{
    if (device.needs(Workaround::RequireDiskRoom) && os::writableBytes(driverCacheFolder()) < leastDiskBytes) {
        fail(call, CL_OUT_OF_RESOURCES,
             {"the driver compiles into ", driverCacheFolder(), ", where this process cannot write ",
              leastDiskBytes >> 20U, " MiB: free some room, or set POCL_CACHE_DIR to another folder"});
    }
    if (device.needs(Workaround::CountMappings) && !hasRoomForMappings()) {
        fail(call, CL_OUT_OF_RESOURCES,
             {"the driver never unloads a compiled kernel, and this process is within ", spareMappings,
              " mappings of vm.max_map_count: restart it, or raise that limit"});
    }
}

void LaunchedShapes::note(uint64_t shape, const Device& device)
{
    const bool compilesAtLaunch = device.needs(Workaround::RequireDiskRoom) || device.needs(Workaround::CountMappings);
    if (compilesAtLaunch && seen_.find(shape) == nullptr) {
        requireRoomToCompile(api.clEnqueueNDRangeKernel.name, device);
        seen_.insert(shape, true);
    }
    last_ = shape;
}

} // namespace rindow::cl
