#pragma once

#include "cl/core/dtype.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

struct ClosureKernelObject : zend::Object<ClosureKernelObject> {
    void visitReferences(zend::References& references) { references.add(closure); }

    zend::Value closure;
    // Null leaves it to the arguments.
    const cl::DType* precision = nullptr;
    bool checked = true;
};

} // namespace rindow::classes
