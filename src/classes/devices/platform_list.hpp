#pragma once

#include "cl/core/opencl.hpp"
#include "zend/object.hpp"

namespace rindow::classes {

struct PlatformListObject : zend::Object<PlatformListObject> {
    static void wrap(zval* target, cl_platform_id platform);
    void describe(zend::Fields& fields);

    std::vector<cl_platform_id> platforms;
};

} // namespace rindow::classes
