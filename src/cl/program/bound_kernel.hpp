#pragma once

#include "cl/memory/memory.hpp"
#include "cl/memory/svm.hpp"
#include "cl/program/program.hpp"

#include <cstring>

namespace rindow::cl {

// A handle of a compiled kernel with its arguments, which it keeps alive, as drivers do not.
// Callers check each argument against the signature first.
class BoundKernel {
    struct Binding;

public:
    struct Arguments {
        std::vector<Binding> bindings;
        std::vector<SvmPtr> indirectSvm;
    };

    BoundKernel(ProgramPtr program, std::string_view name);
    ~BoundKernel();
    BoundKernel(const BoundKernel&) = delete;
    BoundKernel& operator=(const BoundKernel&) = delete;

    cl_kernel handle() const { return handle_.get(); }
    Program& program() const { return *program_; }
    const std::string& name() const { return compiled_.name; }
    const Signature& signature() const { return compiled_.signature; }
    const CompiledKernel& compiled() const { return compiled_; }
    LaunchedShapes& launchedShapes() const { return compiled_.launchedShapes; }
    std::string describe(size_t index) const { return compiled_.describe(index); }
    bool isBound(size_t index) const { return bindings_[index].bound; }
    // For a parameter that isNamed. The first call may run the compiler.
    const NamedType& namedType(size_t index);

    // Null data binds a null pointer.
    void bindValue(cl_uint index, const void* data, size_t size)
    {
        set(index, size, data);
        if (!bindings_[index].bound || bindings_[index].owner) {
            noteBound(index, nullptr, 0);
        }
    }
    void bindLocal(cl_uint index, size_t bytes);
    // A sampler or queue, which `owner` keeps alive.
    template <class Owner>
    void bindHandle(cl_uint index, const std::shared_ptr<Owner>& owner, void* handle)
    {
        if (bindings_[index].owner.get() != owner.get() || bindings_[index].queue) {
            set(index, sizeof(handle), &handle);
            noteBound(index, owner, 0);
        }
    }
    // It is cleared only for the launch, since it may yet be written.
    void bindMemory(cl_uint index, const MemoryPtr& memory)
    {
        bindHandle(index, memory, memory->unclearedHandle());
        bindings_[index].memory = memory.get();
        mayNeedClearing_ = mayNeedClearing_ || memory->isPartlyUnwritten();
    }
    // Memory whose other commands are in `queue`, so that a launch must be too.
    void bindInOrderOf(cl_uint index, const MemoryPtr& memory, const QueuePtr& queue);
    void bindSvm(cl_uint index, const SvmPtr& svm);
    void setIndirectSvm(std::vector<SvmPtr> buffers);
    Arguments arguments() const { return {bindings_, indirectSvm_}; }
    // Replaces all of them. The driver hears of it at the next launch.
    void restore(Arguments arguments);
    void clear();
    // For another kernel whose first parameters are the same. All must be set.
    void copyArgumentsTo(cl_kernel other) const;

    // Throws unless the device can run the kernel with these arguments.
    void prepareLaunch(const Queue& queue);

private:
    struct Binding {
        std::shared_ptr<const void> owner;
        // The same, if that is memory.
        const LazilyCleared* memory = nullptr;
        // The only one that may launch with it, if it is a DeviceArray's.
        QueuePtr queue;
        size_t localBytes = 0;
        bool bound = false;
        // What the driver was given, for renewHandle().
        bool isNull = false;
        size_t size = 0;
        uint64_t shortValue = 0;
        std::string longValue;
        void* svm = nullptr;
    };

    void renewHandle();
    void retireHandle();
    bool hasLoneBufferImage() const;
    void set(cl_uint index, size_t size, const void* value)
    {
        if (const cl_int status = api.clSetKernelArg.unchecked(handle(), index, size, value); status != CL_SUCCESS) {
            size = setRefused(index, size, value, status);
        }
        Binding& binding = bindings_[index];
        binding.isNull = value == nullptr;
        binding.size = size;
        // NVIDIA remembers an SVM pointer that clSetKernelArg has replaced, and fails launches once that is freed.
        isHandleStale_ = std::exchange(binding.svm, nullptr) != nullptr || isHandleStale_;
        if (value != nullptr && size <= sizeof(binding.shortValue)) {
            std::memcpy(&binding.shortValue, value, size);
        } else if (value != nullptr) {
            binding.longValue.assign(static_cast<const char*>(value), size);
        }
    }
    // Throws, or returns the size at which the driver took the value after all.
    size_t setRefused(cl_uint index, size_t size, const void* value, cl_int status) const;
    void noteBound(cl_uint index, std::shared_ptr<const void> owner, size_t localBytes);

    ProgramPtr program_;
    CompiledKernel& compiled_;
    std::vector<Binding> bindings_;
    std::vector<SvmPtr> indirectSvm_;
    Handle<cl_kernel> handle_;
    size_t unbound_;
    size_t localBytes_ = 0;
    // False once the handle holds state that its next user would see.
    bool reusable_ = true;
    bool mayNeedQueue_ = false;
    bool mayNeedClearing_ = false;
    // The next launch needs a new handle, as this one holds more or other than the bindings.
    bool isHandleStale_ = false;
};

} // namespace rindow::cl
