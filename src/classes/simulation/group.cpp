#include "classes/common/classes.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

#include "arginfo/Group_arginfo.h"

RINDOW_METHOD(Group, __construct) {}

RINDOW_METHOD(Group, index)
{
    zend::raise(spl_ce_LogicException, {"Group::index() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Group, size)
{
    zend::raise(spl_ce_LogicException, {"Group::size() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Group, barrier)
{
    zend::raise(spl_ce_LogicException, {"Group::barrier() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Group, sum)
{
    zend::raise(spl_ce_LogicException, {"Group::sum() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Group, min)
{
    zend::raise(spl_ce_LogicException, {"Group::min() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Group, max)
{
    zend::raise(spl_ce_LogicException, {"Group::max() works only inside a ClosureKernel"});
}

RINDOW_METHOD(Group, prefixSum)
{
    zend::raise(spl_ce_LogicException, {"Group::prefixSum() works only inside a ClosureKernel"});
}

void registerGroup()
{
    register_class_Rindow_OpenCL_Group();
}

} // namespace rindow::classes
