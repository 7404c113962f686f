#pragma once

#include "cl/core/device.hpp"
#include "cl/core/range.hpp"
#include "cl/drivers/compiler_room.hpp"
#include "cl/program/signature.hpp"

#include <map>

namespace rindow::cl {

// One kernel of a built program, which all its users share. It holds no argument, and so no memory.
class CompiledKernel {
public:
    // `first` is a new handle of that kernel. `stored` is its signature if the driver can no longer give that.
    CompiledKernel(cl_program program, std::string kernelName, std::string nameInDriver, Handle<cl_kernel> first,
                   const Devices& devices, const Signature* stored);

    Handle<cl_kernel> createHandle() const;
    // The same, or one that was given back, since libraries create a Kernel for every launch.
    Handle<cl_kernel> takeHandle();
    // Leaves the handle with the caller if there is a spare one already. The driver does not keep its stale arguments
    // alive, and they are harmless: the next user launches only once it has set them all.
    void giveBack(Handle<cl_kernel>& handle);

    // Such as: parameter 0 (global float* x) of kernel "saxpy"
    std::string describe(size_t index) const;

    std::string name;
    std::string driverName;
    Signature signature;
    // The local memory that the kernel declares itself.
    size_t ownLocalBytes = 0;
    // On each device where the kernel has reqd_work_group_size.
    std::map<cl_device_id, Triple> requiredGroups;
    bool takesImages = false;
    LaunchedShapes launchedShapes;

private:
    cl_program program_;
    Handle<cl_kernel> spare_;
};

} // namespace rindow::cl
