#pragma once

#include "cl/program/program.hpp"
#include "classes/devices/context.hpp"

namespace rindow::classes {

struct ProgramObject : ContextMember<ProgramObject> {
    void attach(ContextObject& context, cl::ProgramPtr state)
    {
        program = std::move(state);
        joinContext(context.object());
    }
    void describe(zend::Fields& fields);

    cl::ProgramPtr program;
};

} // namespace rindow::classes
