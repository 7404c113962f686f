#include "classes/closures/closure_kernel.hpp"
#include "classes/programs/launch_range.hpp"
#include "classes/simulation/launch.hpp"

namespace rindow::classes {

RINDOW_METHOD(ClosureKernel, simulate)
{
    cl::Grid grid{runNames};
    grid.dimensions = readIntOrTriple(call.next(), grid.global, 0);
    const zend::Argument args = call.next();
    if (!args.isNull() && !args.isArray()) {
        args.refuseType("?array");
    }
    readLocalAndOffset(call, readIntOrTriple, grid);
    // More would take hours, so it can only be a mistake.
    if (cl::product(grid.global) > UINT32_MAX) {
        cl::refuse(runNames.global, {"must hold at most ", UINT32_MAX, " work-items in all"},
                   CL_INVALID_GLOBAL_WORK_SIZE);
    }
    grid.requireDivisible();
    for (cl_uint dimension = 0; dimension < grid.dimensions; ++dimension) {
        if (grid.global[dimension] + grid.offset[dimension] > static_cast<size_t>(ZEND_LONG_MAX)) {
            cl::refuse(runNames.offset, {"must keep the range of dimension ", dimension, " within PHP_INT_MAX"},
                       CL_INVALID_GLOBAL_OFFSET);
        }
    }
    simulation::Launch(call.self<ClosureKernelObject>().closure.get(), grid, args).run(call.result);
}

} // namespace rindow::classes
