#include "cl/drivers/device_choice.hpp"

#include "cl/drivers/discovery.hpp"

#include <cstdlib>

namespace rindow::cl {
namespace {

struct Kind {
    cl_device_type type;
    const char* name;
};

// Best first.
constexpr Kind kinds[] = {{CL_DEVICE_TYPE_GPU, "gpu"},
                          {CL_DEVICE_TYPE_ACCELERATOR, "accelerator"},
                          {CL_DEVICE_TYPE_CPU, "cpu"},
                          {CL_DEVICE_TYPE_ALL, "custom"}};

struct Candidate {
    DevicePtr device;
    std::string indexes;
    std::string platform;
    const Kind* kind;
};

std::vector<Candidate> allCandidates()
{
    std::vector<Candidate> candidates;
    const auto platforms = listPlatforms();
    for (size_t platform = 0; platform < platforms.size(); ++platform) {
        const Devices devices = listDevices(platforms[platform], CL_DEVICE_TYPE_ALL);
        for (size_t index = 0; index < devices.size(); ++index) {
            const Kind* kind = kinds;
            while (kind->type != CL_DEVICE_TYPE_ALL && (devices[index]->type & kind->type) == 0) {
                ++kind;
            }
            candidates.push_back(
                {devices[index], join({platform, ":", index}), platformName(platforms[platform]), kind});
        }
    }
    return candidates;
}

bool matches(const Candidate& candidate, const std::string& wish)
{
    for (const Kind& kind : kinds) {
        if (wish == kind.name && kind.type != CL_DEVICE_TYPE_ALL) {
            return (candidate.device->type & kind.type) != 0;
        }
    }
    return wish == candidate.indexes || contains(lowerCase(candidate.device->name), wish) ||
           contains(lowerCase(candidate.platform), wish);
}

} // namespace

Devices firstDevicesOfType(cl_device_type type)
{
    for (cl_platform_id platform : listPlatforms()) {
        if (Devices devices = listDevices(platform, type); !devices.empty()) {
            return devices;
        }
    }
    fail(api.clGetDeviceIDs.name, CL_DEVICE_NOT_FOUND);
}

std::string deviceWish(std::string_view wish)
{
    const char* variable = std::getenv("RINDOW_OPENCL_DEVICE");
    return std::string(wish.empty() && variable != nullptr ? variable : wish);
}

DevicePtr chooseDevice(const std::string& wish)
{
    const std::vector<Candidate> candidates = allCandidates();
    const std::string lowerWish = lowerCase(wish);
    const Candidate* best = nullptr;
    std::string known;
    for (const Candidate& candidate : candidates) {
        if (matches(candidate, lowerWish) && (best == nullptr || candidate.kind < best->kind)) {
            best = &candidate;
        }
        known += join({"\n  ", candidate.indexes, " ", candidate.device->name, " (", candidate.kind->name, ", ",
                       candidate.platform, ")"});
    }
    if (candidates.empty()) {
        fail(api.clGetDeviceIDs.name, CL_DEVICE_NOT_FOUND);
    }
    if (best == nullptr) {
        fail(api.clGetDeviceIDs.name, CL_DEVICE_NOT_FOUND,
             {"no device matches \"", wish, "\"; install its vendor's OpenCL driver, or choose one of these:", known});
    }
    return best->device;
}

} // namespace rindow::cl
