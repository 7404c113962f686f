#include "cl/program/kernel.hpp"

#include "cl/core/query.hpp"
#include "cl/drivers/quirks.hpp"
#include "cl/exec/trace.hpp"
#include "cl/memory/memory.hpp"
#include "cl/program/grouping.hpp"

#include <algorithm>

namespace rindow::cl {
namespace {

void declareSvm(cl_kernel kernel, const std::vector<SvmPtr>& buffers)
{
    std::vector<void*> pointers;
    pointers.reserve(buffers.size());
    for (const SvmPtr& buffer : buffers) {
        pointers.push_back(buffer->data());
    }
    api.clSetKernelExecInfo(kernel, cl_kernel_exec_info{CL_KERNEL_EXEC_INFO_SVM_PTRS}, pointers.size() * sizeof(void*),
                            pointers.data());
}

} // namespace

Kernel::Kernel(ProgramPtr program, std::string_view name)
    : program_(std::move(program)), type_(program_->executable().kernelType(name)), bindings_(type_.signature.size()),
      unbound_(bindings_.size())
{
    const TraceSpan span(program_->context().thread, "create", "Kernel", {name});
    const bool takesSpare = type_.spare && !isForkedChild();
    handle_ =
        takesSpare ? std::move(type_.spare) : adopt(api.clCreateKernel.create(program_->handle(), type_.name.c_str()));
    ++program_->liveKernels;
}

Kernel::~Kernel()
{
    --program_->liveKernels;
    // Its stale arguments are harmless: the next Kernel launches only once it has set them all.
    if (reusable_ && !type_.spare) {
        type_.spare = std::move(handle_);
    } else {
        retireHandle();
    }
}

void Kernel::retireHandle()
{
    if (Context& context = program_->context(); needsKernelsKept(context.driver())) {
        context.thread.keep(context.fence(), std::make_shared<Handle<cl_kernel>>(std::move(handle_)));
    }
}

std::string Kernel::describe(size_t index) const
{
    return join({"parameter ", index, " (", signature()[index].text(), ") of kernel \"", name(), "\""});
}

void Kernel::failToSet(cl_uint index, size_t size, cl_int status) const
{
    if (status == CL_INVALID_ARG_SIZE) {
        fail(api.clSetKernelArg.name, status, {describe(index), " does not take ", size, " bytes"});
    }
    fail(api.clSetKernelArg.name, status, {describe(index), " was refused by the driver"});
}

void Kernel::noteBound(cl_uint index, std::shared_ptr<const void> owner, size_t localBytes)
{
    Binding& binding = bindings_[index];
    unbound_ -= binding.bound ? 0 : 1;
    localBytes_ += localBytes - binding.localBytes;
    binding.owner = std::move(owner);
    binding.localBytes = localBytes;
    binding.bound = true;
}

void Kernel::bindLocal(cl_uint index, size_t bytes)
{
    set(index, bytes, nullptr);
    noteBound(index, nullptr, bytes);
    reusable_ = false;
}

void Kernel::bindSvm(cl_uint index, const SvmPtr& svm)
{
    api.clSetKernelArgSVMPointer(handle(), index, svm->data());
    noteBound(index, svm, 0);
    bindings_[index].svm = svm->data();
    reusable_ = false;
}

void Kernel::setIndirectSvm(std::vector<SvmPtr> buffers)
{
    declareSvm(handle(), buffers);
    indirectSvm_ = std::move(buffers);
    reusable_ = false;
}

void Kernel::renewHandle()
{
    Handle<cl_kernel> fresh = adopt(api.clCreateKernel.create(program_->handle(), name().c_str()));
    for (cl_uint index = 0; index < bindings_.size(); ++index) {
        const Binding& binding = bindings_[index];
        const bool isShort = binding.size <= sizeof(binding.shortValue);
        const void* value = isShort ? static_cast<const void*>(&binding.shortValue) : binding.longValue.data();
        if (binding.svm != nullptr) {
            api.clSetKernelArgSVMPointer(fresh.get(), index, binding.svm);
        } else {
            api.clSetKernelArg(fresh.get(), index, binding.size, binding.isNull ? nullptr : value);
        }
    }
    if (!indirectSvm_.empty()) {
        declareSvm(fresh.get(), indirectSvm_);
    }
    retireHandle();
    handle_ = std::move(fresh);
    knowsFormerSvm_ = false;
}

bool Kernel::hasLoneBufferImage() const
{
    size_t memoryObjects = 0;
    bool overBuffer = false;
    for (size_t index = 0; index < bindings_.size(); ++index) {
        const Binding& binding = bindings_[index];
        const ParameterKind kind = signature()[index].kind;
        if (kind == ParameterKind::Image) {
            overBuffer = static_cast<const Memory*>(binding.owner.get())->parent() != nullptr;
        }
        const bool isBuffer = kind == ParameterKind::Pointer && binding.owner && binding.svm == nullptr;
        memoryObjects += kind == ParameterKind::Image || isBuffer ? 1 : 0;
    }
    return overBuffer && memoryObjects == 1;
}

void Kernel::checkLaunch(const Queue& queue, const Grid& grid) const
{
    const char* call = api.clEnqueueNDRangeKernel.name;
    const Device& device = *queue.device();
    if (!includes(program_->executable().runsOn, device)) {
        fail(call, CL_INVALID_PROGRAM_EXECUTABLE,
             {"kernel \"", name(), "\" has not been built for \"", device.name, "\""});
    }
    for (size_t index = 0; unbound_ != 0; ++index) {
        if (!isBound(index)) {
            fail(call, CL_INVALID_KERNEL_ARGS, {describe(index), " is not set"});
        }
    }
    if (const size_t needed = type_.ownLocalBytes + localBytes_; needed > device.localBytes) {
        std::string shares;
        for (size_t index = 0; index < bindings_.size(); ++index) {
            if (bindings_[index].localBytes != 0) {
                shares += join({"; ", bindings_[index].localBytes, " are for ", signature()[index].text()});
            }
        }
        fail(call, CL_OUT_OF_RESOURCES,
             {"kernel \"", name(), "\" needs ", needed, " bytes of local memory, but \"", device.name, "\" has ",
              device.localBytes, shares});
    }
    if (type_.takesImages && hasLoneBufferImage()) {
        device.require(Feature::LoneBufferImage, call);
    }
    grid.check(device);
}

bool Kernel::mayChooseGroups(const Device& device) const
{
    const Choice choice = program_->context().thread.settings.grouping;
    return (choice == Choice::Auto ? device.driver == Driver::Nvidia : choice == Choice::On) &&
           program_->ignoresGroups();
}

void Kernel::launch(const Queue& queue, const Grid& grid, cl_uint waitCount, const cl_event* waits, cl_event* event)
{
    checkLaunch(queue, grid);
    if (knowsFormerSvm_) {
        renewHandle();
    }
    const auto enqueue = [&](const Grid& range) {
        return api.clEnqueueNDRangeKernel.unchecked(
            queue.handle(), handle(), range.dimensions, range.hasOffset ? range.offset.data() : nullptr,
            range.global.data(), range.hasLocal ? range.local.data() : nullptr, waitCount, waits, event);
    };
    if (isNarrow(grid) && mayChooseGroups(*queue.device())) {
        // A kernel may need too many registers for wide groups, and then the driver chooses after all.
        if (const Grid wide = widened(grid, *queue.device()); wide.hasLocal && enqueue(wide) == CL_SUCCESS) {
            return;
        }
    }
    const cl_int status = enqueue(grid);
    // Not every driver finds the group size that a kernel requires by itself.
    if (status == CL_INVALID_WORK_GROUP_SIZE && !grid.hasLocal) {
        const auto required = queryValue<Triple>(api.clGetKernelWorkGroupInfo, handle(), queue.device()->id,
                                                 CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
        if (required[0] != 0) {
            Grid grouped = grid;
            grouped.hasLocal = true;
            std::copy_n(required.begin(), grid.dimensions, grouped.local.begin());
            return launch(queue, grouped, waitCount, waits, event);
        }
    }
    if (status == CL_INVALID_WORK_GROUP_SIZE || (status == CL_OUT_OF_RESOURCES && grid.hasLocal)) {
        grid.explainRefusal(*queue.device(), handle(), name());
    }
    api.clEnqueueNDRangeKernel.check(status);
}

} // namespace rindow::cl
