#include "array/host/library.hpp"
#include "classes/common/classes.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

#include "arginfo/Philox_arginfo.h"

RINDOW_METHOD(Philox, __construct) {}

RINDOW_METHOD(Philox, uniform)
{
    const zend_long seed = call.next().integer();
    ZVAL_DOUBLE(call.result, host::library::uniform_double(seed, call.next().integer()));
}

RINDOW_METHOD(Philox, normal)
{
    const zend_long seed = call.next().integer();
    ZVAL_DOUBLE(call.result, host::library::normal_double(seed, call.next().integer()));
}

RINDOW_METHOD(Philox, integer)
{
    const zend_long seed = call.next().integer();
    const zend_long counter = call.next().integer();
    const zend::Argument minArgument = call.next();
    const zend_long least = minArgument.integer();
    const zend_long greatest = call.next().integer();
    if (least > greatest) {
        minArgument.refuse({"must be at most $max, ", greatest, ", but is ", least});
    }
    call.returns(host::library::random_int(seed, counter, least, greatest));
}

void registerPhilox()
{
    register_class_Rindow_OpenCL_Philox();
}

} // namespace rindow::classes
