#include "classes/programs/local_memory.hpp"

#include "classes/common/arguments.hpp"
#include "classes/common/classes.hpp"

#include <numeric>

namespace rindow::classes {

#include "arginfo/LocalMemory_arginfo.h"

namespace {

std::vector<size_t> readLocalShape(const zend::Argument& argument)
{
    std::vector<size_t> shape;
    const auto add = [&](zend_long length) {
        if (length < 1) {
            argument.refuse({"must be at least 1 in dimension ", shape.size(), ", but is ", length});
        }
        shape.push_back(static_cast<size_t>(length));
    };
    if (!argument.isArray()) {
        add(argument.integer("array|int"));
        return shape;
    }
    zend::forEachValue(argument.array(), [&](const zval* length) {
        if (Z_TYPE_P(length) != IS_LONG) {
            argument.refuseElement("int", length);
        }
        add(Z_LVAL_P(length));
    });
    if (shape.empty()) {
        argument.refuse({"must not be empty"});
    }
    return shape;
}

} // namespace

void LocalMemoryObject::describe(zend::Fields& fields) const
{
    fields.add("bytes", bytes);
    if (dtype != nullptr) {
        fields.add("dtype", dtype->name);
        fields.add("shape", shape);
    }
}

RINDOW_METHOD(LocalMemory, __construct)
{
    const size_t bytes = call.next().positiveSize();
    auto& self = call.unconstructed<LocalMemoryObject>();
    self.bytes = bytes;
    self.constructed = true;
}

RINDOW_METHOD(LocalMemory, of)
{
    const zend::Argument argument = call.next();
    std::vector<size_t> shape = readLocalShape(argument);
    const cl::DType& dtype = readStorableDType(call.next());
    const size_t bytes = std::accumulate(shape.begin(), shape.end(), size_t{dtype.size}, cl::saturatingMultiply);
    if (bytes > static_cast<size_t>(ZEND_LONG_MAX)) {
        argument.refuse({"must take at most ", ZEND_LONG_MAX, " bytes"});
    }
    LocalMemoryObject& self = LocalMemoryObject::create(call.result);
    self.bytes = bytes;
    self.dtype = &dtype;
    self.shape = std::move(shape);
    self.constructed = true;
}

RINDOW_METHOD(LocalMemory, bytes)
{
    call.returns(call.self<LocalMemoryObject>().bytes);
}

void registerLocalMemory()
{
    LocalMemoryObject::install(register_class_Rindow_OpenCL_LocalMemory());
}

} // namespace rindow::classes
