#pragma once

#include "cl/core/dtype.hpp"
#include "zend/call.hpp"

namespace rindow::classes {

// The argument of __unserialize().
class SerializedFields {
public:
    // Refuses another version.
    SerializedFields(const zend::Argument& data, const char* className, zend_long version);

    // Refuses a field that is missing, or of another type.
    zval* get(std::string_view name, uint8_t type) const;
    const cl::DType& dtype() const;

private:
    zend::Argument data_;
    const char* className_;
};

} // namespace rindow::classes
