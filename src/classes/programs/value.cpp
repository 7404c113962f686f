#include "classes/programs/value.hpp"

#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"
#include "classes/common/elements.hpp"

namespace rindow::classes {

#include "arginfo/Value_arginfo.h"

std::optional<Components> componentsByKey(HashTable* array)
{
    Components components{};
    const size_t count = zend_hash_num_elements(array);
    if (count > components.size()) {
        return std::nullopt;
    }
    size_t entry = 0;
    uint32_t named = 0;
    zend::forEach(array, [&](const zval* /*value*/, const zend_string* name, zend_ulong index) {
        if (name != nullptr) {
            index = ZSTR_LEN(name) == 1 ? std::string_view("xyzw").find(zend::view(name)) : count;
        }
        named |= index < count ? 1U << index : 0;
        components[entry++] = static_cast<uint8_t>(index);
    });
    return named + 1 == 1U << count ? std::optional(components) : std::nullopt;
}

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
        if (zend_hash_num_elements(value.array()) == 0) {
            value.refuse({"must not be empty"});
        }
        const std::optional<Components> components = componentsByKey(value.array());
        const cl::HostMemoryPtr elements = storeList(value, dtype);
        self.count = elements->size() / dtype.size;
        if (self.count == 0 || self.count > 16 || (self.count != 3 && (self.count & (self.count - 1)) != 0)) {
            value.refuse({"must hold 2, 3, 4, 8 or 16 numbers, but holds ", self.count});
        }
        self.bytes.assign(elements->data(), elements->size()).resize((self.count == 3 ? 4 : self.count) * dtype.size);
        if (components && self.count == zend_hash_num_elements(value.array())) {
            for (size_t entry = 0; entry < self.count; ++entry) {
                self.bytes.replace((*components)[entry] * size_t{dtype.size}, dtype.size,
                                   elements->data() + entry * dtype.size, dtype.size);
            }
        }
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
