#include "cl/program/compiled_kernel.hpp"

#include "cl/core/query.hpp"

#include <algorithm>

namespace rindow::cl {

CompiledKernel::CompiledKernel(cl_program program, std::string kernelName, std::string nameInDriver,
                               Handle<cl_kernel> first, const Devices& devices, const Signature* stored)
    : name(std::move(kernelName)), driverName(std::move(nameInDriver)), program_(program)
{
    for (const DevicePtr& device : devices) {
        const auto bytes =
            queryValue<cl_ulong>(api.clGetKernelWorkGroupInfo, first.get(), device->id, CL_KERNEL_LOCAL_MEM_SIZE);
        ownLocalBytes = std::max<size_t>(ownLocalBytes, bytes);
        const auto group = queryValue<Triple>(api.clGetKernelWorkGroupInfo, first.get(), device->id,
                                              CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
        if (group[0] != 0) {
            requiredGroups[device->id] = group;
        }
    }
    signature = stored != nullptr ? *stored : readSignature(first.get());
    takesImages = std::any_of(signature.begin(), signature.end(),
                              [](const Parameter& parameter) { return parameter.kind == ParameterKind::Image; });
    if (signature.empty() || signature.front().isDescribed()) {
        spare_ = std::move(first);
    }
}

Handle<cl_kernel> CompiledKernel::createHandle() const
{
    return adopt(api.clCreateKernel.create(program_, driverName.c_str()));
}

Handle<cl_kernel> CompiledKernel::takeHandle()
{
    return spare_ && !isForkedChild() ? std::move(spare_) : createHandle();
}

void CompiledKernel::giveBack(Handle<cl_kernel>& handle)
{
    if (!spare_) {
        spare_ = std::move(handle);
    }
}

std::string CompiledKernel::describe(size_t index) const
{
    return join({"parameter ", index, " (", signature[index].text(), ") of kernel \"", name, "\""});
}

} // namespace rindow::cl
