#pragma once

#include "cl/core/dtype.hpp"
#include "zend/call.hpp"
#include "zend/opcodes/code.hpp"

namespace rindow::classes {

struct ClosureKernelObject : zend::Object<ClosureKernelObject> {
    void visitReferences(zend::References& references) { references.add(closure); }

    zend::Value closure;
    // Null leaves it to the arguments.
    const cl::DType* precision = nullptr;
    bool checked = true;
    // 0 until its first use.
    opcodes::CodeId code = 0;
};

} // namespace rindow::classes
