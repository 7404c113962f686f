#include "classes/common/classes.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

#include "arginfo/Grid_arginfo.h"

RINDOW_METHOD(Grid, __construct) {}

RINDOW_METHOD(Grid, index)
{
    zend::raise(spl_ce_LogicException, {"Grid::index() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Grid, size)
{
    zend::raise(spl_ce_LogicException, {"Grid::size() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Grid, groupIndex)
{
    zend::raise(spl_ce_LogicException, {"Grid::groupIndex() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Grid, groupCount)
{
    zend::raise(spl_ce_LogicException, {"Grid::groupCount() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Grid, runItems)
{
    zend::raise(spl_ce_LogicException, {"Grid::runItems() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Grid, handleError)
{
    zend::raise(spl_ce_LogicException, {"Grid::handleError() works only inside a ClosureKernel"});
}

void registerGrid()
{
    register_class_Rindow_OpenCL_Grid();
}

} // namespace rindow::classes
