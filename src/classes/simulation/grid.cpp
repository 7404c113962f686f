#include "classes/simulation/grid.hpp"

#include "classes/common/classes.hpp"
#include "classes/simulation/callbacks.hpp"
#include "classes/simulation/launch.hpp"

namespace rindow::classes {

#include "arginfo/Grid_arginfo.h"

size_t simulation::readDimension(zend::Call& call)
{
    const zend::Argument argument = call.next();
    const zend_long dimension = call.argumentCount() == 0 ? 0 : argument.integer();
    if (dimension < 0 || dimension > 2) {
        argument.refuse({"must be Grid::X, Grid::Y or Grid::Z, but is ", dimension});
    }
    return static_cast<size_t>(dimension);
}

RINDOW_METHOD(Grid, __construct) {}

RINDOW_METHOD(Grid, index)
{
    const size_t dimension = simulation::readDimension(call);
    call.returns(simulation::Launch::required().item().index(dimension));
}

RINDOW_METHOD(Grid, size)
{
    const size_t dimension = simulation::readDimension(call);
    call.returns(simulation::Launch::required().item().grid->global[dimension]);
}

RINDOW_METHOD(Grid, groupIndex)
{
    const size_t dimension = simulation::readDimension(call);
    call.returns(simulation::Launch::requiredWithGroups().item().group[dimension]);
}

RINDOW_METHOD(Grid, groupCount)
{
    const size_t dimension = simulation::readDimension(call);
    const cl::Grid& grid = *simulation::Launch::requiredWithGroups().item().grid;
    call.returns(grid.global[dimension] / grid.local[dimension]);
}

RINDOW_METHOD(Grid, runItems)
{
    simulation::Launch::required().runItemsInFiber();
}

RINDOW_METHOD(Grid, handleError)
{
    const zend::Argument firstArgument = call.next();
    const zend_long level = firstArgument.integer();
    const std::string_view message = call.next().bytes();
    simulation::ErrorHandler* next = nullptr;
    if (simulation::Launch* launch = simulation::Launch::running()) {
        if (level == E_WARNING) {
            simulation::raiseIfOutOfRange(message, launch->item());
        }
        next = launch->usersErrorHandler();
    }
    call.returns(next != nullptr && next->handle(level, firstArgument.value(), call.argumentCount()));
}

void registerGrid()
{
    simulation::gridEntry = register_class_Rindow_OpenCL_Grid();
}

} // namespace rindow::classes
