#include "classes/host/host_access.hpp"

#include "classes/host/host_buffer.hpp"

namespace rindow::classes {
namespace {

class ForeignMemory final : public cl::HostMemory {
public:
    ForeignMemory(zend_object* owner, void* data, size_t size) : HostMemory(data, size, false), owner_(owner) {}

private:
    zend::Value owner_;
};

// FFI has no C API. What FFI::addr() returns points at its own `held` field, which proves this layout on each use.
struct CData {
    zend_object std;
    void* type;
    void* storage;
    char* held;
};

// Null unless the value is such a pointer.
char* addressIn(const zval* value)
{
    if (Z_TYPE_P(value) != IS_OBJECT || zend::view(Z_OBJCE_P(value)->name) != "FFI\\CData" ||
        Z_OBJCE_P(value)->type != ZEND_INTERNAL_CLASS) {
        return nullptr;
    }
    const auto* data = reinterpret_cast<const CData*>(Z_OBJ_P(value));
    return data->storage == &data->held ? data->held : nullptr;
}

} // namespace

HostAccess::HostAccess(const zend::Argument& argument, Use use) : argument_(argument)
{
    if (HostBufferObject* own = HostBufferObject::readyIfInstance(argument.value())) {
        use == Use::Write ? own->writable() : own->readable();
        object_ = own->object();
        dtype_ = own->dtype;
        memory_ = own->memory;
        return;
    }
    object_ = argument.isObject() ? Z_OBJ_P(argument.value()) : nullptr;
    const auto has = [this](std::string_view method) { return zend::findMethod(object_, method) != nullptr; };
    if (object_ != nullptr && findStruct()) {
        return;
    }
    if (object_ == nullptr || !has("count") || !has("dtype") || !(has("addr") || (has("dump") && has("load")))) {
        argument.raise(zend_ce_type_error,
                       {"must be a host buffer, such as a HostBuffer, ", zend::typeName(argument.value()), " given"});
    }
    dtype_ = cl::findDType(callForInteger("dtype"));
    const zend_long count = callForInteger("count");
    if (dtype_ == nullptr || count < 1) {
        argument.refuse({"must report a DType from dtype(), and at least 1 from count()"});
    }
    if (!findAddress(static_cast<size_t>(count))) {
        copyOut(static_cast<size_t>(count));
    }
}

bool HostAccess::findStruct()
{
    constexpr int structBytes = offsetof(php_rindow_opencl_host_buffer_t, std);
    if (object_->handlers->offset < structBytes) {
        return false;
    }
    const auto& fields =
        *reinterpret_cast<php_rindow_opencl_host_buffer_t*>(reinterpret_cast<char*>(object_) - structBytes);
    if (fields.signature != PHP_RINDOW_OPENCL_HOST_BUFFER_SIGNATURE) {
        return false;
    }
    dtype_ = cl::findDType(fields.dtype);
    if (dtype_ == nullptr || fields.value_size != dtype_->size || fields.size < 1 || fields.data == nullptr) {
        argument_.refuse({"must be a constructed buffer of a known dtype"});
    }
    memory_ = std::make_shared<ForeignMemory>(object_, fields.data, static_cast<size_t>(fields.size) * dtype_->size);
    return true;
}

zend_long HostAccess::callForInteger(std::string_view method) const
{
    zend::Value result = zend::callMethod(object_, zend::findMethod(object_, method));
    return Z_TYPE_P(result.get()) == IS_LONG ? Z_LVAL_P(result.get()) : 0;
}

bool HostAccess::findAddress(size_t count)
{
    zend_function* addr = zend::findMethod(object_, "addr");
    const auto addressOf = [&](size_t element) {
        zval index;
        zend::set(&index, element);
        return addressIn(zend::callMethod(object_, addr, &index).get());
    };
    // FFI checks the index of the last element, and the distance to it shows the size of one: count() and dtype() may
    // lie.
    const char* last = addr != nullptr ? addressOf(count - 1) : nullptr;
    if (last != nullptr && count == 1 && zend::findMethod(object_, "dump") != nullptr) {
        zend::Value bytes = zend::callMethod(object_, zend::findMethod(object_, "dump"));
        if (Z_TYPE_P(bytes.get()) != IS_STRING || Z_STRLEN_P(bytes.get()) != dtype_->size) {
            return false;
        }
    }
    char* first = last != nullptr ? addressOf(0) : nullptr;
    if (first == nullptr) {
        return false;
    }
    if (reinterpret_cast<uintptr_t>(last) - reinterpret_cast<uintptr_t>(first) !=
        cl::saturatingMultiply(count - 1, dtype_->size)) {
        argument_.refuse({"must hold the ", count, " ", dtype_->name, " elements that it reports"});
    }
    memory_ = std::make_shared<ForeignMemory>(object_, first, count * dtype_->size);
    return true;
}

void HostAccess::copyOut(size_t count)
{
    zend_function* dump = zend::findMethod(object_, "dump");
    if (dump == nullptr || zend::findMethod(object_, "load") == nullptr) {
        argument_.refuse({"must return the result of FFI::addr() from addr(), or have dump() and load()"});
    }
    zend::Value bytes = zend::callMethod(object_, dump);
    if (Z_TYPE_P(bytes.get()) != IS_STRING || Z_STRLEN_P(bytes.get()) != cl::saturatingMultiply(count, dtype_->size)) {
        argument_.refuse({"must hold the ", count, " ", dtype_->name, " elements that it reports"});
    }
    memory_ = cl::HostMemory::copyOf(zend::view(Z_STR_P(bytes.get())));
    isCopy_ = true;
}

char* HostAccess::at(size_t element, const char* offsetParameter, size_t size) const
{
    const size_t offset = cl::saturatingMultiply(element, dtype_->size);
    cl::requireRange(offsetParameter, offset, 1, memory_->size(), "the host buffer");
    if (const size_t end = cl::saturatingAdd(offset, size); end > memory_->size()) {
        argument_.refuse({"must hold the ", end, " bytes that the call needs, but holds ", memory_->size()});
    }
    return memory_->data() + offset;
}

void HostAccess::lendTo(Command& command) const
{
    command.host = memory_;
    command.blocking = command.blocking || isCopy_;
}

void HostAccess::writeBack(bool isTriples) const
{
    memory_->holdsTriples = isTriples;
    if (isCopy_) {
        zend::Value bytes;
        zend::set(bytes.get(), std::string_view(memory_->data(), memory_->size()));
        zend::callMethod(object_, zend::findMethod(object_, "load"), bytes.get());
    }
}

cl::HostMemoryPtr HostAccess::share() const
{
    if (isCopy_ || object_->ce == mappedBufferEntry) {
        argument_.refuse({"must have memory of its own for CL_MEM_USE_HOST_PTR"}, CL_INVALID_HOST_PTR);
    }
    return memory_;
}

} // namespace rindow::classes
