#include "cl/drivers/device_choice.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/discovery.hpp"
#include "support/function_ref.hpp"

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
    // AMD's driver names a device after its chip, such as gfx1030, and keeps the name on the box here.
    std::string board;
    const Kind* kind;

    // Mesa lists a GPU twice: under Rusticl, and under Clover, which has only OpenCL 1.1.
    std::pair<const Kind*, bool> rank() const { return {kind, device->version < 120}; }
};

// The devices of all platforms. One whose driver fails is passed over, and shows only if no device is found.
class Survey {
public:
    // Stops at the first platform for which `visit` returns true.
    void run(cl_device_type type, FunctionRef<bool(size_t index, const Devices& devices)> visit)
    {
        const auto platforms = listPlatforms();
        for (size_t index = 0; index < platforms.size(); ++index) {
            try {
                if (const Devices devices = listDevices(platforms[index], type);
                    !devices.empty() && visit(index, devices)) {
                    return;
                }
            } catch (const Error& error) {
                firstFailure_ = firstFailure_ ? firstFailure_ : std::current_exception();
                failures += join({"\n  platform ", index, " could not be used: ", error.what()});
            }
        }
    }

    [[noreturn]] void failWithoutDevice() const
    {
        if (firstFailure_) {
            std::rethrow_exception(firstFailure_);
        }
        fail(api.clGetDeviceIDs.name, CL_DEVICE_NOT_FOUND);
    }

    std::string failures;

private:
    std::exception_ptr firstFailure_;
};

Candidate candidateOf(const DevicePtr& device, std::string indexes)
{
    const Kind* kind = kinds;
    while (kind->type != CL_DEVICE_TYPE_ALL && (device->type & kind->type) == 0) {
        ++kind;
    }
    const bool hasBoard = hasExtension(device->id, "cl_amd_device_attribute_query");
    return {device, std::move(indexes), platformName(device->platform),
            hasBoard ? queryString(api.clGetDeviceInfo, device->id, CL_DEVICE_BOARD_NAME_AMD) : "", kind};
}

bool matches(const Candidate& candidate, const std::string& wish)
{
    for (const Kind& kind : kinds) {
        if (wish == kind.name && kind.type != CL_DEVICE_TYPE_ALL) {
            return (candidate.device->type & kind.type) != 0;
        }
    }
    return wish == candidate.indexes || contains(lowerCase(candidate.device->name), wish) ||
           contains(lowerCase(candidate.board), wish) || contains(lowerCase(candidate.platform), wish);
}

} // namespace

Devices firstDevicesOfType(cl_device_type type)
{
    Survey survey;
    Devices found;
    survey.run(type, [&found](size_t /*index*/, const Devices& devices) {
        const bool isCurrent = devices.front()->version >= 120;
        found = found.empty() || isCurrent ? devices : found;
        return isCurrent;
    });
    // Not every driver calls one of its devices the default.
    if (found.empty() && type == CL_DEVICE_TYPE_DEFAULT) {
        return {firstDevicesOfType(CL_DEVICE_TYPE_ALL).front()};
    }
    if (found.empty()) {
        survey.failWithoutDevice();
    }
    return found;
}

std::string deviceWish(std::string_view wish)
{
    const char* variable = std::getenv("RINDOW_OPENCL_DEVICE");
    return std::string(wish.empty() && variable != nullptr ? variable : wish);
}

DevicePtr chooseDevice(const std::string& wish)
{
    Survey survey;
    std::vector<Candidate> candidates;
    survey.run(CL_DEVICE_TYPE_ALL, [&candidates](size_t platform, const Devices& devices) {
        for (size_t index = 0; index < devices.size(); ++index) {
            candidates.push_back(candidateOf(devices[index], join({platform, ":", index})));
        }
        return false;
    });
    const std::string lowerWish = lowerCase(wish);
    const Candidate* best = nullptr;
    std::string known;
    for (const Candidate& candidate : candidates) {
        if (matches(candidate, lowerWish) && (best == nullptr || candidate.rank() < best->rank())) {
            best = &candidate;
        }
        known += join({"\n  ", candidate.indexes, " ", candidate.device->name, " (", candidate.board,
                       candidate.board.empty() ? "" : ", ", candidate.kind->name, ", ", candidate.platform, ")"});
    }
    if (candidates.empty()) {
        survey.failWithoutDevice();
    }
    if (best == nullptr) {
        fail(api.clGetDeviceIDs.name, CL_DEVICE_NOT_FOUND,
             {"no device matches \"", wish, "\"; install its vendor's OpenCL driver, or choose one of these:", known,
              survey.failures});
    }
    return best->device;
}

} // namespace rindow::cl
