#include "cl/drivers/discovery.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/driver_cache.hpp"
#include "cl/drivers/workarounds.hpp"
#include "os/threads.hpp"

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <set>

namespace rindow::cl {
namespace {

// Drivers start while they are first listed, and not all of them allow two threads to do that at once. Which driver
// it is cannot be asked before, so each finds the surroundings that PoCL needs.
class Discovery {
public:
    // Null stands for the list of platforms.
    explicit Discovery(cl_platform_id platform)
    {
        if (started_.insert(platform).second) {
            cache_.emplace();
            stacks_.emplace();
            earlierThreads_ = os::threadIds();
        }
    }

    bool isFirst() const { return earlierThreads_.has_value(); }

    // The threads that have started since a first discovery began.
    std::vector<long> newThreads() const
    {
        std::vector<long> ids = os::threadIds();
        const auto isEarlier = [this](long id) {
            return !earlierThreads_ || std::count(earlierThreads_->begin(), earlierThreads_->end(), id) != 0;
        };
        ids.erase(std::remove_if(ids.begin(), ids.end(), isEarlier), ids.end());
        return ids;
    }

    // A loader with several drivers starts them all, to sort them by their devices.
    static inline std::vector<long> threadsOfLoader;

private:
    static inline std::mutex mutex_;
    static inline std::set<cl_platform_id> started_;
    const std::lock_guard<std::mutex> lock_{mutex_};
    const os::SignalsBlocked signals_;
    const os::SignalHandlersKept handlers_;
    std::optional<DriverCacheChosen> cache_;
    std::optional<os::LargeStacks> stacks_;
    std::optional<std::vector<long>> earlierThreads_;
};

// A platform that does not answer is left for the listing of its devices to report.
void noteOldPlatforms(const std::vector<cl_platform_id>& platforms)
{
    for (cl_platform_id platform : platforms) {
        char version[256] = "OpenCL 1.2";
        api.clGetPlatformInfo.attempt(platform, cl_platform_info{CL_PLATFORM_VERSION}, sizeof(version) - 1, version,
                                      nullptr);
        if (parseVersion(version) < 120 && !workaroundsFor(platform).has(Workaround::HasNewerCalls)) {
            noteOldPlatform(platform);
        }
    }
}

void helpWithLinker(const Workarounds& workarounds)
{
    if (!driverCacheProblem().empty()) {
        fail(api.clGetDeviceIDs.name, CL_DEVICE_NOT_AVAILABLE, {driverCacheProblem()});
    }
    static std::once_flag once;
    std::call_once(once, [&workarounds] {
        const std::initializer_list<std::string_view> compilers{"libpocl", "libLLVM", "libclang"};
        os::helpRunPrograms(compilers);
        if (workarounds.has(Workaround::SkipUnusedLibraries)) {
            os::skipUnusedLibraries(compilers);
        }
    });
}

// The Khronos loader cuts OCL_ICD_FILENAMES into pieces in place, after which child processes see one driver only.
class DriverListKept {
public:
    DriverListKept() : original_(variable_ != nullptr ? variable_ : "") {}
    ~DriverListKept() { std::copy(original_.begin(), original_.end(), variable_); }
    DriverListKept(const DriverListKept&) = delete;
    DriverListKept& operator=(const DriverListKept&) = delete;

private:
    char* variable_ = std::getenv("OCL_ICD_FILENAMES");
    std::string original_;
};

} // namespace

std::vector<cl_platform_id> listPlatforms()
{
    const Discovery discovery(nullptr);
    const DriverListKept driverList;
    openLoader();
    cl_uint count = 0;
    api.clGetPlatformIDs(0U, nullptr, &count);
    if (count == 0) {
        fail(api.clGetPlatformIDs.name, CL_PLATFORM_NOT_FOUND_KHR);
    }
    std::vector<cl_platform_id> platforms(count);
    api.clGetPlatformIDs(count, platforms.data(), nullptr);
    if (discovery.isFirst()) {
        Discovery::threadsOfLoader = discovery.newThreads();
    }
    noteOldPlatforms(platforms);
    return platforms;
}

Devices listDevices(cl_platform_id platform, cl_device_type type)
{
    const Discovery discovery(platform);
    const Workarounds workarounds = workaroundsFor(platform);
    if (workarounds.has(Workaround::HelpWithLinker)) {
        helpWithLinker(workarounds);
    }
    cl_uint count = 0;
    const cl_int status = api.clGetDeviceIDs.unchecked(platform, type, 0U, nullptr, &count);
    if (discovery.isFirst() && workarounds.has(Workaround::BindWorkers) && std::getenv("POCL_AFFINITY") == nullptr) {
        const std::vector<long> started = discovery.newThreads();
        os::bindThreadsToCores(started.empty() ? Discovery::threadsOfLoader : started);
    }
    // Our callers pass only valid types, but NVIDIA does not know CL_DEVICE_TYPE_CUSTOM.
    if (status == CL_DEVICE_NOT_FOUND || status == CL_INVALID_DEVICE_TYPE || (status == CL_SUCCESS && count == 0)) {
        return {};
    }
    api.clGetDeviceIDs.check(status);
    std::vector<cl_device_id> ids(count);
    api.clGetDeviceIDs(platform, type, count, ids.data(), nullptr);
    Devices devices;
    for (cl_device_id id : ids) {
        devices.push_back(std::make_shared<Device>(id, nullptr, workaroundsFor(id)));
    }
    return devices;
}

Devices partition(const DevicePtr& device, const std::vector<cl_device_partition_property>& properties)
{
    cl_uint count = 0;
    api.clCreateSubDevices(device->id, properties.data(), 0U, nullptr, &count);
    std::vector<cl_device_id> ids(count);
    api.clCreateSubDevices(device->id, properties.data(), count, ids.data(), nullptr);
    // Owned at once, so that none leaks if describing an earlier one fails.
    std::vector<Handle<cl_device_id>> owned;
    std::transform(ids.begin(), ids.end(), std::back_inserter(owned), adopt<cl_device_id>);
    Devices parts;
    for (auto& part : owned) {
        parts.push_back(std::make_shared<Device>(part.detach(), device, device->workarounds));
    }
    return parts;
}

} // namespace rindow::cl
