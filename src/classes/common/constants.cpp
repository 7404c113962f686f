#include "classes/common/constants.hpp"

#include "cl/core/opencl.hpp"
#include "classes/common/classes.hpp"

namespace rindow::classes {

#include "arginfo/DType_arginfo.h"
#include "arginfo/OpenCL_arginfo.h"

namespace {

zend_class_entry* openclEntry = nullptr;

} // namespace

std::string constantName(zend_long value)
{
    zend_string* name = nullptr;
    zval* entry = nullptr;
    ZEND_HASH_FOREACH_STR_KEY_VAL(&openclEntry->constants_table, name, entry)
    {
        if (Z_LVAL(static_cast<zend_class_constant*>(Z_PTR_P(entry))->value) == value) {
            return ZSTR_VAL(name);
        }
    }
    ZEND_HASH_FOREACH_END();
    return std::to_string(value);
}

void registerConstants()
{
    openclEntry = register_class_Rindow_OpenCL_OpenCL();
    register_class_Rindow_OpenCL_DType();
}

} // namespace rindow::classes
