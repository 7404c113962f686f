#include "classes/common/info.hpp"

namespace rindow::classes {

cl::InfoType requireInfoType(cl::InfoSubject subject, zend_long parameter)
{
    const auto type = cl::findInfoType(subject, parameter);
    if (!type) {
        refuseQuery(parameter);
    }
    return *type;
}

void refuseQuery(zend_long parameter)
{
    cl::refuse("param_name", {"must be one of the queries that this method answers, but is ", parameter});
}

void decodeInfo(zval* target, cl::InfoType type, const std::string& bytes)
{
    switch (type) {
    case cl::InfoType::Uint32List:
        return zend::set(target, cl::asList<cl_uint>(bytes));
    case cl::InfoType::Uint64List:
        return zend::set(target, cl::asList<cl_ulong>(bytes));
    case cl::InfoType::NameVersionList:
        array_init(target);
        for (const cl_name_version& each : cl::asList<cl_name_version>(bytes)) {
            zval* pair = zend::append(target);
            array_init(pair);
            zend::set(zend::addField(pair, "name"), cl::untilNul({each.name, sizeof(each.name)}));
            zend::set(zend::addField(pair, "version"), each.version);
        }
        return;
    case cl::InfoType::String:
        return zend::set(target, cl::untilNul(bytes));
    default:
        return zend::set(target, bytes);
    }
}

} // namespace rindow::classes
