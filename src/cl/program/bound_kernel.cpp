#include "cl/program/bound_kernel.hpp"

#include "cl/drivers/features.hpp"
#include "cl/drivers/workarounds.hpp"
#include "cl/memory/memory.hpp"
#include "cl/program/named_types.hpp"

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

BoundKernel::BoundKernel(ProgramPtr program, std::string_view name)
    : program_(std::move(program)), compiled_(program_->executable().kernel(name)),
      bindings_(compiled_.signature.size()), unbound_(bindings_.size())
{
    const TraceSpan span(program_->queues().work.tracer, "create", "Kernel", {name});
    handle_ = compiled_.takeHandle();
    ++program_->liveKernels;
}

BoundKernel::~BoundKernel()
{
    --program_->liveKernels;
    if (reusable_) {
        compiled_.giveBack(handle_);
    }
    retireHandle();
}

void BoundKernel::retireHandle()
{
    if (handle_ && program_->context().needs(Workaround::KeepKernels)) {
        program_->queues().keep(std::make_shared<Handle<cl_kernel>>(std::move(handle_)));
    }
}

const NamedType& BoundKernel::namedType(size_t index)
{
    Parameter& parameter = compiled_.signature[index];
    if (!parameter.resolved) {
        parameter.resolve(findNamedType(*program_, signature(), index));
    }
    return *parameter.resolved; // NOLINT(bugprone-unchecked-optional-access): resolve() sets it
}

size_t BoundKernel::setRefused(cl_uint index, size_t size, const void* value, cl_int status) const
{
    if (status == CL_INVALID_ARG_SIZE) {
        const std::optional<NamedType>& type = signature()[index].resolved;
        const bool isPadded = type && type->bytes == size && program_->context().needs(Workaround::TrimStructs);
        for (size_t padding = 1; isPadded && padding < std::min(size, sizeof(cl_double16)); ++padding) {
            if (api.clSetKernelArg.attempt(handle(), index, size - padding, value) == CL_SUCCESS) {
                return size - padding;
            }
        }
        fail(api.clSetKernelArg.name, status, {describe(index), " does not take ", size, " bytes"});
    }
    fail(api.clSetKernelArg.name, status, {describe(index), " was refused by the driver"});
}

void BoundKernel::noteBound(cl_uint index, std::shared_ptr<const void> owner, size_t localBytes)
{
    Binding& binding = bindings_[index];
    unbound_ -= binding.bound ? 0 : 1;
    localBytes_ += localBytes - binding.localBytes;
    binding.owner = std::move(owner);
    binding.memory = nullptr;
    binding.queue.reset();
    binding.localBytes = localBytes;
    binding.bound = true;
}

void BoundKernel::bindLocal(cl_uint index, size_t bytes)
{
    set(index, bytes, nullptr);
    noteBound(index, nullptr, bytes);
    reusable_ = false;
}

void BoundKernel::bindInOrderOf(cl_uint index, const MemoryPtr& memory, const QueuePtr& queue)
{
    bindMemory(index, memory);
    bindings_[index].queue = queue;
    mayNeedQueue_ = true;
}

void BoundKernel::bindSvm(cl_uint index, const SvmPtr& svm)
{
    api.clSetKernelArgSVMPointer(handle(), index, svm->unclearedData());
    noteBound(index, svm, 0);
    bindings_[index].svm = svm->unclearedData();
    bindings_[index].memory = svm.get();
    mayNeedClearing_ = true;
    reusable_ = false;
}

void BoundKernel::setIndirectSvm(std::vector<SvmPtr> buffers)
{
    declareSvm(handle(), buffers);
    indirectSvm_ = std::move(buffers);
    reusable_ = false;
}

void BoundKernel::restore(Arguments arguments)
{
    bindings_.swap(arguments.bindings);
    indirectSvm_.swap(arguments.indirectSvm);
    unbound_ = 0;
    localBytes_ = 0;
    for (const Binding& binding : bindings_) {
        unbound_ += binding.bound ? 0 : 1;
        localBytes_ += binding.localBytes;
    }
    isHandleStale_ = true;
    mayNeedClearing_ = true;
}

void BoundKernel::clear()
{
    // Other arguments are all set again before a launch, and leave nothing behind.
    const bool isStale =
        isHandleStale_ || !indirectSvm_.empty() ||
        std::any_of(bindings_.begin(), bindings_.end(), [](const Binding& binding) { return binding.svm != nullptr; });
    restore({std::vector<Binding>(bindings_.size()), {}});
    isHandleStale_ = isStale;
}

void BoundKernel::copyArgumentsTo(cl_kernel other) const
{
    for (cl_uint index = 0; index < bindings_.size(); ++index) {
        const Binding& binding = bindings_[index];
        const bool isShort = binding.size <= sizeof(binding.shortValue);
        const void* value = isShort ? static_cast<const void*>(&binding.shortValue) : binding.longValue.data();
        if (binding.svm != nullptr) {
            api.clSetKernelArgSVMPointer(other, index, binding.svm);
        } else {
            api.clSetKernelArg(other, index, binding.size, binding.isNull ? nullptr : value);
        }
    }
    if (!indirectSvm_.empty()) {
        declareSvm(other, indirectSvm_);
    }
}

void BoundKernel::renewHandle()
{
    Handle<cl_kernel> fresh = compiled_.createHandle();
    copyArgumentsTo(fresh.get());
    retireHandle();
    handle_ = std::move(fresh);
    isHandleStale_ = false;
}

bool BoundKernel::hasLoneBufferImage() const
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

void BoundKernel::prepareLaunch(const Queue& queue)
{
    const Device& device = *queue.device();
    const char* call = api.clEnqueueNDRangeKernel.name;
    for (size_t index = 0; mayNeedQueue_ && index < bindings_.size(); ++index) {
        if (const QueuePtr& own = bindings_[index].queue; own && own.get() != &queue) {
            refuse("queue", {"must be the queue() of the DeviceArray that is ", describe(index)},
                   CL_INVALID_COMMAND_QUEUE);
        }
    }
    if (!includes(program_->executable().runsOn, device)) {
        fail(call, CL_INVALID_PROGRAM_EXECUTABLE,
             {"kernel \"", name(), "\" has not been built for \"", device.name, "\""});
    }
    if (program_->executable().hasLostInitialisers) {
        fail(call, CL_INVALID_PROGRAM_EXECUTABLE,
             {"this driver loses the initialisers of program-scope variables when it is asked for binaries; "
              "load those into a new Program, and run that"});
    }
    for (size_t index = 0; unbound_ != 0; ++index) {
        if (!isBound(index)) {
            fail(call, CL_INVALID_KERNEL_ARGS, {describe(index), " is not set"});
        }
    }
    if (const size_t needed = compiled_.ownLocalBytes + localBytes_; needed > device.localBytes) {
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
    if (compiled_.takesImages && hasLoneBufferImage()) {
        require(device, Feature::LoneBufferImage, call);
    }
    for (size_t index = 0; mayNeedClearing_ && index < bindings_.size(); ++index) {
        if (const LazilyCleared* memory = bindings_[index].memory) {
            memory->clearRest();
        }
    }
    mayNeedClearing_ = false;
    if (isHandleStale_) {
        renewHandle();
    }
}

} // namespace rindow::cl
