#include "classes/programs/value.hpp"

#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/elements.hpp"

namespace rindow::classes {

#include "arginfo/Value_arginfo.h"

void ValueObject::describe(zend::Fields& fields) const
{
    fields.add("bytes", bytes.size());
    if (dtype != nullptr) {
        fields.add("dtype", dtype->name);
        loadList(fields.slot("values"), *dtype, bytes.data(), count);
    }
}

RINDOW_METHOD(Value, __construct)
{
    zend::raise(spl_ce_LogicException, {"A Value comes from Value::of() or Value::bytes()"});
}

RINDOW_METHOD(Value, of)
{
    const zend::Argument value = call.next();
    const cl::DType& dtype = readStorableDType(call.next());
    ValueObject& self = ValueObject::create(call.result);
    self.dtype = &dtype;
    if (value.isArray() && !dtype.isComplex()) {
        const cl::HostMemoryPtr elements = storeList(value, dtype);
        self.count = elements->size() / dtype.size;
        if (self.count > 16 || (self.count != 3 && (self.count & (self.count - 1)) != 0)) {
            value.refuse({"must hold 2, 3, 4, 8 or 16 numbers, but holds ", self.count});
        }
        self.bytes.assign(elements->data(), elements->size()).resize((self.count == 3 ? 4 : self.count) * dtype.size);
    } else {
        self.count = 1;
        self.bytes.resize(dtype.size);
        if (value.isObject()) {
            value.refuseType("array|int|float|bool");
        }
        if (const Stored stored = storeElement(self.bytes.data(), dtype, value.value()); stored != Stored::Done) {
            value.raise(exceptionFor(stored), {"must ", ruleFor(stored, dtype, value.value())});
        }
    }
    self.constructed = true;
}

RINDOW_METHOD(Value, bytes)
{
    const zend::Argument argument = call.next();
    const std::string_view raw = argument.bytes();
    if (raw.empty()) {
        argument.refuse({"must not be empty"});
    }
    ValueObject& self = ValueObject::create(call.result);
    self.bytes = raw;
    self.constructed = true;
}

void registerValue()
{
    ValueObject::install(register_class_Rindow_OpenCL_Value());
}

} // namespace rindow::classes
