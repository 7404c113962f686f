#pragma once

#include "cl/core/info_table.hpp"
#include "cl/core/query.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

// Refuses $param_name if the subject has no such query.
cl::InfoType requireInfoType(cl::InfoSubject subject, zend_long parameter);
[[noreturn]] void refuseQuery(zend_long parameter);
void decodeInfo(zval* target, cl::InfoType type, const std::string& bytes);

// Asks the driver a query of the table.
template <class Getter, class... Handles>
void returnInfo(zval* target, cl::InfoSubject subject, zend_long parameter, const Getter& getter, Handles... handles)
{
    const auto name = static_cast<cl_uint>(parameter);
    switch (const cl::InfoType type = requireInfoType(subject, parameter)) {
    case cl::InfoType::Int32:
        return zend::set(target, cl::queryValue<cl_int>(getter, handles..., name));
    case cl::InfoType::Uint32:
        return zend::set(target, cl::queryValue<cl_uint>(getter, handles..., name));
    case cl::InfoType::Uint64:
        return zend::set(target, cl::queryValue<cl_ulong>(getter, handles..., name));
    default:
        return decodeInfo(target, type, cl::queryBytes(getter, handles..., name));
    }
}

} // namespace rindow::classes
