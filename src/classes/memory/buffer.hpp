#pragma once

#include "cl/memory/svm.hpp"
#include "classes/memory/memory.hpp"

#include <Rindow/OpenCL/Buffer.h>

namespace rindow::classes {

static_assert(offsetof(php_rindow_opencl_buffer_t, std) == 48);

// The state of a Buffer, which has `memory`, and of an SvmBuffer, which has `svm` and shares most of its methods.
struct BufferObject : MemoryObject<BufferObject, php_rindow_opencl_buffer_t> {
    void attach(zend_object* context, cl::MemoryPtr buffer, const cl::DType* type);

    cl::Context& context() const { return svm ? svm->context() : memory->context(); }
    size_t size() const { return svm ? svm->size() : memory->size(); }
    // Null until known.
    const cl::DType* dtype() { return cl::findDType(contract().dtype); }
    void setDType(const cl::DType* type)
    {
        contract().dtype = type != nullptr ? type->number() : 0;
        contract().value_size = type != nullptr ? type->size : 0;
    }

    void describe(zend::Fields& fields);

    cl::SvmPtr svm;
};

extern zend_class_entry* svmBufferEntry;

} // namespace rindow::classes
