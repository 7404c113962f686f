#include "classes/common/classes.hpp"
#include "classes/simulation/grid.hpp"
#include "classes/simulation/launch.hpp"

namespace rindow::classes {

#include "arginfo/Group_arginfo.h"

namespace {

void combineOverGroup(zend::Call& call, simulation::Collective collective)
{
    const auto value = simulation::Number::read(call, 1);
    simulation::Launch::requiredWithGroups().meet(collective, value).copyTo(call.result);
}

} // namespace

RINDOW_METHOD(Group, __construct) {}

RINDOW_METHOD(Group, index)
{
    const size_t dimension = simulation::readDimension(call);
    call.returns(simulation::Launch::requiredWithGroups().item().inGroup[dimension]);
}

RINDOW_METHOD(Group, size)
{
    const size_t dimension = simulation::readDimension(call);
    call.returns(simulation::Launch::requiredWithGroups().item().grid->local[dimension]);
}

RINDOW_METHOD(Group, barrier)
{
    simulation::Launch::requiredWithGroups().meet(simulation::Collective::Barrier, simulation::Number());
}

RINDOW_METHOD(Group, sum)
{
    combineOverGroup(call, simulation::Collective::Sum);
}

RINDOW_METHOD(Group, min)
{
    combineOverGroup(call, simulation::Collective::Min);
}

RINDOW_METHOD(Group, max)
{
    combineOverGroup(call, simulation::Collective::Max);
}

RINDOW_METHOD(Group, prefixSum)
{
    combineOverGroup(call, simulation::Collective::PrefixSum);
}

void registerGroup()
{
    register_class_Rindow_OpenCL_Group();
}

} // namespace rindow::classes
