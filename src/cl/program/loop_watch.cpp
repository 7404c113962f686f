#include "cl/program/loop_watch.hpp"

#include "cl/drivers/workarounds.hpp"

namespace rindow::cl {
namespace {

constexpr const char* watcherName = "rindow_opencl_watch";

// The rounds are an argument, so that the compiler cannot work the loop out.
constexpr cl_uint trialRounds = 4;
constexpr const char* trialSource = R"(
    uint rindow_opencl_sum = 0;
    #pragma nounroll
    for (uint rindow_opencl_round = 0; rindow_opencl_round < rindow_opencl_rounds; ++rindow_opencl_round)
        rindow_opencl_sum = rindow_opencl_sum * 3 + 1;
    if (rindow_opencl_sum != 40 && atomic_cmpxchg(rindow_opencl_record, 0u, 1u) == 0u)
        rindow_opencl_record[1] = rindow_opencl_ticket;
})";

std::string typeOf(const Parameter& parameter)
{
    switch (parameter.kind) {
    case ParameterKind::Pointer:
        return parameter.address == CL_KERNEL_ARG_ADDRESS_CONSTANT ? "__constant void*" : "__global void*";
    case ParameterKind::Local:
        // A driver aligns the memory for this type.
        return "__local " + parameter.typeName;
    case ParameterKind::Image:
        return join({parameter.access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY   ? "__write_only "
                     : parameter.access == CL_KERNEL_ARG_ACCESS_READ_WRITE ? "__read_write "
                                                                           : "",
                     parameter.typeName});
    default:
        return parameter.typeName;
    }
}

std::string watcherSource(const CompiledKernel& kernel, const Device& device)
{
    std::string parameters;
    std::string arguments;
    for (size_t index = 0; index < kernel.signature.size(); ++index) {
        parameters += join({typeOf(kernel.signature[index]), " rindow_opencl_", index, ", "});
        arguments += join({index == 0 ? "" : ", ", "rindow_opencl_", index});
    }
    std::string attribute;
    if (const auto group = kernel.requiredGroups.find(device.id); group != kernel.requiredGroups.end()) {
        const Triple& sides = group->second;
        attribute = join({"__attribute__((reqd_work_group_size(", sides[0], ", ", sides[1], ", ", sides[2], "))) "});
    }
    return join(
        {"__kernel ", attribute, "void ", watcherName, "(", parameters,
         "volatile __global uint* rindow_opencl_record, uint rindow_opencl_ticket, uint rindow_opencl_rounds) {\n",
         kernel.name, "(", arguments, ");", trialSource});
}

[[noreturn]] void failUnwatched(const BoundKernel& kernel, const Device& device, const char* reason)
{
    fail(api.clEnqueueNDRangeKernel.name, CL_INVALID_OPERATION,
         {"\"", device.name, "\" ends loops after 65,535 rounds, and those of kernel \"", kernel.name(),
          "\" cannot be watched, since ", reason, "; if they are short, set rindow_opencl.workarounds=-CutsLoops"});
}

} // namespace

bool needsLoopWatch(const BoundKernel& kernel, const Device& device)
{
    return kernel.program().mayLoop() && device.needs(Workaround::CutsLoops);
}

cl_kernel watchingKernel(BoundKernel& kernel, const DevicePtr& device, const LoopReport& report)
{
    const Program& program = kernel.program();
    if (program.source().empty()) {
        failUnwatched(kernel, *device, "its program was linked");
    }
    Handle<cl_kernel>& watcher = program.executable().loopWatchers[{kernel.name(), device->id}];
    try {
        if (!watcher) {
            const TraceSpan span(program.queues().work.tracer, "build", "watch of loops", {kernel.name()});
            const ExecutablePtr variant = program.buildVariant(device, "", watcherSource(kernel.compiled(), *device));
            watcher = adopt(api.clCreateKernel.create(variant->handle.get(), watcherName));
        }
    } catch (const BuildError&) {
        failUnwatched(kernel, *device, "another kernel cannot call it");
    }
    kernel.copyArgumentsTo(watcher.get());
    const auto count = static_cast<cl_uint>(kernel.signature().size());
    api.clSetKernelArg(watcher.get(), count, sizeof(cl_mem), &report.record);
    api.clSetKernelArg(watcher.get(), count + 1, sizeof(cl_uint), &report.ticket);
    api.clSetKernelArg(watcher.get(), count + 2, sizeof(cl_uint), &trialRounds);
    return watcher.get();
}

} // namespace rindow::cl
