#pragma once

#include "cl/core/dtype.hpp"
#include "cl/memory/host_memory.hpp"
#include "classes/queues/command.hpp"

namespace rindow::classes {

// The memory of a host buffer of any kind: ours, another extension's, an FFI one, or one that only dumps and loads.
// Constructing it may run user code.
class HostAccess {
public:
    enum class Use { Read, Write };
    HostAccess(const zend::Argument& argument, Use use);

    const cl::DType& dtype() const { return *dtype_; }
    size_t size() const { return memory_->size(); }
    bool holdsTriples() const { return memory_->holdsTriples; }
    // `size` bytes from an element on, checked.
    char* at(size_t element, const char* offsetParameter, size_t size) const;

    // Lets the command keep the memory, and makes it block if the memory is a mere copy.
    void lendTo(Command& command) const;
    // After a command has written the memory.
    void writeBack(bool isTriples = false) const;
    // For CL_MEM_USE_HOST_PTR. It refuses memory that could go away under the device.
    cl::HostMemoryPtr share() const;

private:
    bool findStruct();
    bool findAddress(size_t count);
    void copyOut(size_t count);
    zend_long callForInteger(std::string_view method) const;

    zend::Argument argument_;
    zend_object* object_ = nullptr;
    const cl::DType* dtype_ = nullptr;
    cl::HostMemoryPtr memory_;
    bool isCopy_ = false;
};

} // namespace rindow::classes
