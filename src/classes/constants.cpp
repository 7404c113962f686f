#include "cl/opencl.hpp"
#include "classes/classes.hpp"
#include "zend/engine.hpp"

#include <CL/cl_ext.h>

namespace rindow::classes {

#include "arginfo/DType_arginfo.h"
#include "arginfo/OpenCL_arginfo.h"

void registerConstants()
{
    register_class_Rindow_OpenCL_OpenCL();
    register_class_Rindow_OpenCL_DType();
}

} // namespace rindow::classes
