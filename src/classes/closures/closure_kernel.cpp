#include "classes/closures/closure_kernel.hpp"

#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"

#include <Zend/zend_closures.h>

namespace rindow::classes {

#include "arginfo/ClosureKernel_arginfo.h"

RINDOW_METHOD(ClosureKernel, __construct)
{
    const zend::Argument closure = call.next();
    if (!closure.isObject() || Z_OBJCE_P(closure.value()) != zend_ce_closure) {
        closure.refuseType("Closure");
    }
    const zend::Argument precision = call.next();
    const zend_long code = precision.integerOr(0);
    const cl::DType* dtype = cl::findDType(code);
    if (!precision.isNull() &&
        (dtype == nullptr || (dtype->code != cl::DTypeCode::Float32 && dtype->code != cl::DTypeCode::Float64))) {
        precision.refuse({"must be DType::float32, DType::float64 or null, but is ", code});
    }
    const bool checked = call.next().booleanOr(true);
    auto& self = call.unconstructed<ClosureKernelObject>();
    self.closure = zend::Value(closure.value());
    self.precision = dtype;
    self.checked = checked;
    self.constructed = true;
}

RINDOW_METHOD(ClosureKernel, run) {}
RINDOW_METHOD(ClosureKernel, getSource) {}

void registerClosureKernel()
{
    ClosureKernelObject::install(register_class_Rindow_OpenCL_ClosureKernel());
}

} // namespace rindow::classes
