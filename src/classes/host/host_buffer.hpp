#pragma once

#include "cl/core/dtype.hpp"
#include "cl/memory/host_memory.hpp"
#include "zend/call.hpp"

#include <Rindow/OpenCL/HostBuffer.h>

namespace rindow::classes {

static_assert(offsetof(php_rindow_opencl_host_buffer_t, std) == 40);

// The state of a HostBuffer, and of a MappedBuffer too.
struct HostBufferObject : zend::Object<HostBufferObject, php_rindow_opencl_host_buffer_t> {
    void attach(cl::HostMemoryPtr bytes, const cl::DType& type);
    void detach();
    // A MappedBuffer inherits the constructor and the factories, but comes from map() alone.
    HostBufferObject& unlessMapped();

    size_t count() { return static_cast<size_t>(contract().size); }
    // These throw where the memory is gone, or must not be written. Call them after any user code.
    char* readable()
    {
        if (!memory || memory->isDriverOwned()) {
            requireDriverMemory();
        }
        return memory->data();
    }
    char* writable();
    std::string_view bytes() { return {readable(), count() * dtype->size}; }

    void describe(zend::Fields& fields);

    // Null once unmapped.
    cl::HostMemoryPtr memory;
    const cl::DType* dtype = nullptr;
    bool readOnly = false;
    size_t rowPitch = 0;
    size_t slicePitch = 0;
    // Whether a subclass overrides the methods behind []; each is looked up at its first use.
    std::optional<bool> overridesReads;
    std::optional<bool> overridesWrites;

private:
    void requireDriverMemory();
};

extern zend_class_entry* mappedBufferEntry;

// The [] operator and foreach, in host_buffer_access.cpp.
void installElementAccess();
// The (array) cast, in host_buffer_serialize.cpp.
void installArrayCast();

} // namespace rindow::classes
