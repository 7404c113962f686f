#pragma once

#include "cl/program/bound_kernel.hpp"
#include "classes/memory/buffer.hpp"

#include <cfloat>
#include <cstring>

namespace rindow::classes {

// The arguments of nearly every launch, recognised in a few instructions: a float, an int or a Buffer that is just
// what the parameter declares. It refuses nothing; kernel_arguments.cpp converts or explains all that it leaves.
class PlainArgument {
public:
    bool read(const cl::BoundKernel& kernel, cl_uint index, const zval* value)
    {
        const cl::Parameter& parameter = kernel.signature()[index];
        index_ = index;
        dtype_ = parameter.element;
        if (Z_TYPE_P(value) == IS_OBJECT) {
            return parameter.kind == cl::ParameterKind::Pointer && readBuffer(kernel, Z_OBJ_P(value)) &&
                   !(parameter.mayBeVectorOfThree && (*memory_)->holdsTriples());
        }
        memory_ = nullptr;
        return parameter.kind == cl::ParameterKind::Value && dtype_ != nullptr && parameter.width == 1 &&
               readNumber(value);
    }

    bool hasDType(zend_long code) const { return memory_ != nullptr || dtype_->number() == code; }

    void bind(cl::BoundKernel& kernel) const
    {
        if (memory_ != nullptr) {
            kernel.bindMemory(index_, *memory_);
        } else {
            kernel.bindValue(index_, &bits_, sizeof(bits_));
        }
    }

private:
    bool readBuffer(const cl::BoundKernel& kernel, zend_object* object)
    {
        if (object->handlers != &BufferObject::handlers) {
            return false;
        }
        BufferObject& buffer = BufferObject::of(object);
        const zend_long stored = buffer.contract().dtype;
        memory_ = &buffer.memory;
        // Host memory needs a check of its alignment.
        return buffer.memory && !buffer.memory->usesHostMemory() &&
               &buffer.memory->context() == &kernel.program().context() &&
               (stored == 0 || dtype_ == nullptr || stored == dtype_->number());
    }

    bool readNumber(const zval* value)
    {
        if (Z_TYPE_P(value) == IS_DOUBLE && dtype_->code == cl::DTypeCode::Float32 &&
            std::fabs(Z_DVAL_P(value)) <= FLT_MAX) {
            const auto number = static_cast<float>(Z_DVAL_P(value));
            std::memcpy(&bits_, &number, sizeof(bits_));
            return true;
        }
        if (Z_TYPE_P(value) != IS_LONG ||
            (dtype_->code != cl::DTypeCode::Int32 && dtype_->code != cl::DTypeCode::Uint32)) {
            return false;
        }
        bits_ = static_cast<uint32_t>(Z_LVAL_P(value));
        return Z_LVAL_P(value) >= 0 && Z_LVAL_P(value) <= INT32_MAX;
    }

    // read() sets these: a launch has an array of them, which it would otherwise have to clear.
    const cl::MemoryPtr* memory_;
    const cl::DType* dtype_;
    cl_uint index_;
    uint32_t bits_;
};

} // namespace rindow::classes
