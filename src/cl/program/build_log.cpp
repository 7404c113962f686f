#include "cl/program/build_log.hpp"

#include "cl/core/query.hpp"

#include <algorithm>
#include <chrono>
#include <future>

namespace rindow::cl {

std::string driverLog(cl_program program, cl_device_id device)
{
    return queryString(api.clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG);
}

std::string logAfterFailure(cl_program program, const Device& device)
{
    try {
        std::string log = driverLog(program, device.id);
        return log.erase(log.find_last_not_of(" \r\n") + 1);
    } catch (const Error&) {
        // The failed build is the error to report, with whatever logs there are.
        return "";
    }
}

std::string combinedLog(cl_program program, const Devices& devices)
{
    std::vector<std::string> distinct;
    std::string labelled;
    for (const DevicePtr& device : devices) {
        const std::string log = logAfterFailure(program, *device);
        if (!log.empty() && std::find(distinct.begin(), distinct.end(), log) == distinct.end()) {
            labelled += join({distinct.empty() ? "" : "\n", device->name, ":\n", log});
            distinct.push_back(log);
        }
    }
    return distinct.size() == 1 ? distinct.front() : labelled;
}

std::string logOfFailedLink(const Devices& devices, RunLinker runLinker)
{
    struct Request {
        Devices devices;
        std::promise<std::string> log;
    };
    auto* request = new Request{devices, {}};
    auto log = request->log.get_future();
    const LinkCallback answer = [](cl_program program, void* data) {
        auto* asked = static_cast<Request*>(data);
        asked->log.set_value(program != nullptr ? combinedLog(program, asked->devices) : "");
    };
    cl_int status = CL_SUCCESS;
    const Handle<cl_program> program = runLinker(answer, request, &status);
    if (log.wait_for(std::chrono::seconds(program ? 10 : 0)) != std::future_status::ready) {
        // The driver may still call back, so the request must stay.
        return "";
    }
    std::string text = log.get();
    delete request;
    return text;
}

} // namespace rindow::cl
