#include "cl/program/type_sizes.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/workarounds.hpp"

namespace rindow::cl {
namespace {

using TypeSizes = std::map<std::string, size_t>;

std::string probeName(size_t number)
{
    return join({"rindow_opencl_size_of_", number});
}

// No query gives the size of a type, but one gives a kernel's required group size, and that without a launch.
void measure(const Program& program, TypeSizes& sizes)
{
    const TraceSpan span(program.queues().work.tracer, "build", "sizes of types");
    std::string source = program.source() + "\n";
    size_t number = 0;
    for (const auto& [type, bytes] : sizes) {
        source += join({"\nkernel __attribute__((reqd_work_group_size(sizeof(", type, "), 1, 1))) void ",
                        probeName(number++), "(void) {}"});
    }
    const DevicePtr& device = program.executable().runsOn.front();
    const ExecutablePtr probes = Executable::ofSource(program.context().handle(), source);
    try {
        probes->build({device}, program.executable().options.at(device->id));
    } catch (const BuildError&) {
        // A type has no name at the end of the source.
        return;
    }
    number = 0;
    for (auto& [type, bytes] : sizes) {
        const auto kernel = adopt(api.clCreateKernel.create(probes->handle.get(), probeName(number++).c_str()));
        bytes = queryValue<Triple>(api.clGetKernelWorkGroupInfo, kernel.get(), device->id,
                                   CL_KERNEL_COMPILE_WORK_GROUP_SIZE)[0];
    }
}

} // namespace

size_t namedTypeBytes(Program& program, const Signature& signature, size_t index)
{
    if (!program.context().needs(Workaround::MeasureNamedTypes) || program.source().empty()) {
        return 0;
    }
    TypeSizes& known = program.executable().typeBytes;
    if (const auto found = known.find(signature[index].typeName); found != known.end()) {
        return found->second;
    }
    // One build answers for the whole kernel.
    TypeSizes wanted;
    for (const Parameter& parameter : signature) {
        if (parameter.isNamedType()) {
            wanted[parameter.typeName] = 0;
        }
    }
    measure(program, wanted);
    known.merge(wanted);
    return known.at(signature[index].typeName);
}

} // namespace rindow::cl
