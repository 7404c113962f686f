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

    // Whether unpadded rows of three elements are known to lie there, which a float3 pointer would misread.
    bool holdsTriples(size_t offset = 0) const
    {
        return svm ? svmTriples.include(offset) : memory->holdsTriples(offset);
    }
    void noteWrite(cl::Span span, bool isTriples = false);

    void describe(zend::Fields& fields);

    cl::SvmPtr svm;
    cl::TripleRows svmTriples;
};

extern zend_class_entry* svmBufferEntry;

} // namespace rindow::classes
