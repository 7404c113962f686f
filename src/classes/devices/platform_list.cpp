#include "classes/devices/platform_list.hpp"

#include "cl/core/device.hpp"
#include "cl/drivers/discovery.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/info.hpp"

namespace rindow::classes {

#include "arginfo/PlatformList_arginfo.h"

void PlatformListObject::wrap(zval* target, cl_platform_id platform)
{
    PlatformListObject& list = create(target);
    list.platforms = {platform};
    list.constructed = true;
}

void PlatformListObject::describe(zend::Fields& fields)
{
    std::vector<std::string> names;
    for (cl_platform_id platform : platforms) {
        names.push_back(cl::platformName(platform));
    }
    fields.add("platforms", names);
}

RINDOW_METHOD(PlatformList, __construct)
{
    auto& self = call.unconstructed<PlatformListObject>();
    self.platforms = cl::listPlatforms();
    self.constructed = true;
}

RINDOW_METHOD(PlatformList, count)
{
    call.returns(call.self<PlatformListObject>().platforms.size());
}

RINDOW_METHOD(PlatformList, getOne)
{
    const auto& platforms = call.self<PlatformListObject>().platforms;
    PlatformListObject::wrap(call.result, platforms[call.next().index(platforms.size())]);
}

RINDOW_METHOD(PlatformList, getInfo)
{
    const auto& platforms = call.self<PlatformListObject>().platforms;
    cl_platform_id platform = platforms[call.next().index(platforms.size())];
    returnInfo(call.result, cl::InfoSubject::Platform, call.next().integer(), cl::api.clGetPlatformInfo, platform);
}

RINDOW_METHOD(PlatformList, unloadCompiler)
{
    const auto& platforms = call.self<PlatformListObject>().platforms;
    cl::api.clUnloadPlatformCompiler(platforms[call.next().indexOrFirst(platforms.size())]);
}

void registerPlatformList()
{
    PlatformListObject::install(register_class_Rindow_OpenCL_PlatformList(zend_ce_countable));
}

} // namespace rindow::classes
