#pragma once

#include "cl/program/bound_kernel.hpp"
#include "classes/programs/program.hpp"

namespace rindow::classes {

struct KernelObject : zend::Object<KernelObject> {
    void attach(ProgramObject& program, std::string_view name);
    void visitReferences(zend::References& references) { references.add(programObject); }
    void describe(zend::Fields& fields);
    static void afterFree() { ContextObject::afterFree(); }

    zend::Value programObject;
    std::optional<cl::BoundKernel> kernel;
};

} // namespace rindow::classes
