#pragma once

#include "cl/program/bound_kernel.hpp"

// Mesa 22's CPU device counts the rounds of all loops of a work-item together, and past 65,535 it ends each loop after
// one. So a kernel runs inside another, which then tries a short loop, and reports if that is cut.
namespace rindow::cl {

// Where it reports: 1 and the ticket, as two uints, unless the first is set already.
struct LoopReport {
    cl_mem record;
    cl_uint ticket;
};

bool needsLoopWatch(const BoundKernel& kernel, const Device& device);
// The outer kernel, with its arguments set. The first call for a kernel runs the compiler.
cl_kernel watchingKernel(BoundKernel& kernel, const DevicePtr& device, const LoopReport& report);

} // namespace rindow::cl
