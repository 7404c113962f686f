#pragma once

#include "cl/core/dtype.hpp"
#include "cl/memory/memory.hpp"
#include "classes/devices/context.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

class HostAccess;

// What Buffer, Image and Pipe share.
struct MemoryState {
    // Answers a CL_MEM_* query.
    void returnMemoryInfo(zval* target, zend_long parameter, const zend::Value& context) const;
    // The body of migrate().
    void migrate(zend::Call& call) const;
    // Under CL_MEM_USE_HOST_PTR, keeps the host buffer given in `argument`.
    void keepHost(const zend::Argument& argument, cl::HostMemoryPtr host);

    cl::MemoryPtr memory;
    zend::Value hostObject;
    zend::Value parentObject;
};

template <class T, class Contract = zend::NoContract>
struct MemoryObject : ContextMember<T, Contract>, MemoryState {
    void visitReferences(zend::References& references)
    {
        references.add(this->contextObject);
        references.add(hostObject);
        references.add(parentObject);
    }
};

// What a constructor passes to the driver for its $flags and $host_buffer.
struct InitialData {
    // `size` bytes from `element` on. A host buffer that the flags do not ask for is refused.
    InitialData(const zend::Argument& argument, cl_mem_flags flags, size_t element, size_t size);

    void* pointer = nullptr;
    const cl::DType* dtype = nullptr;
    bool holdsTriples = false;
    // Set under CL_MEM_USE_HOST_PTR.
    cl::HostMemoryPtr shared;

private:
    std::shared_ptr<HostAccess> access_;
};

} // namespace rindow::classes
