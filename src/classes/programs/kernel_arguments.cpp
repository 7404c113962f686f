#include "classes/programs/kernel_arguments.hpp"

#include "cl/drivers/workarounds.hpp"
#include "cl/memory/alignment.hpp"
#include "classes/arrays/array_sharing.hpp"
#include "classes/common/elements.hpp"
#include "classes/memory/buffer.hpp"
#include "classes/memory/image.hpp"
#include "classes/memory/pipe.hpp"
#include "classes/memory/sampler.hpp"
#include "classes/programs/local_memory.hpp"
#include "classes/programs/plain_argument.hpp"
#include "classes/programs/value.hpp"
#include "classes/queues/command_queue.hpp"

#include <cstring>

namespace rindow::classes {
namespace {

using Kind = cl::ParameterKind;

const char* whatItTakes(const cl::Parameter& parameter)
{
    switch (parameter.kind) {
    case Kind::Pointer:
        return "a Buffer, an SvmBuffer or null";
    case Kind::Local:
        return "local memory";
    case Kind::Image:
        return "an Image";
    case Kind::Sampler:
        return "a Sampler";
    case Kind::Pipe:
        return "a Pipe";
    case Kind::Queue:
        return "a CommandQueue with CL_QUEUE_ON_DEVICE";
    default:
        return parameter.element == nullptr ? "a Value" : (parameter.width > 1 ? "a list of numbers" : "a number");
    }
}

// Signedness aside, which libraries ignore. A complex number is two of its components.
bool holds(const cl::DType& stored, const cl::DType& declared)
{
    return cl::dtypeOf(stored.component).size == declared.size && stored.isFloating() == declared.isFloating();
}

// Checks one argument, and binds it unless this is a trial.
class Binder {
public:
    Binder(cl::BoundKernel& kernel, cl_uint index, bool trial)
        : kernel_(kernel), parameter_(kernel.signature()[index]), index_(index), trial_(trial)
    {
    }

    void declared(zval* value) const
    {
        if (Z_TYPE_P(value) == IS_OBJECT) {
            return object(value, true);
        }
        if (Z_TYPE_P(value) == IS_NULL) {
            return nullPointer();
        }
        resolveValue();
        const bool isList = Z_TYPE_P(value) == IS_ARRAY;
        if (parameter_.kind != Kind::Value || parameter_.element == nullptr || isList != (parameter_.width > 1)) {
            refuseKind(zend::typeName(value), Z_TYPE_P(value) == IS_STRING || Z_TYPE_P(value) == IS_RESOURCE);
        }
        alignas(cl_double16) char bytes[sizeof(cl_double16)];
        if (isList) {
            vector(bytes, Z_ARRVAL_P(value));
        } else {
            number(bytes, *parameter_.element, value, cl::Conversion::Element, -1);
        }
        commitValue(bytes, parameter_.valueBytes());
    }

    void typedNumber(const zval* value, const cl::DType& dtype) const
    {
        alignas(double) char bytes[sizeof(double)];
        checkValue(&dtype, dtype.size, dtype.name);
        resolveValue();
        // Behind a typedef, an integer may carry the bits of a vector or of a half.
        if (parameter_.element != nullptr && parameter_.width == 1 && parameter_.element->size == dtype.size &&
            parameter_.element->code != cl::DTypeCode::Float16) {
            requireElement(dtype, dtype.name);
        }
        // An int wraps as in C, since libraries give -1 for an unsigned type, and any int for a 32-bit seed.
        const bool mayCut = Z_TYPE_P(value) == IS_DOUBLE && !dtype.isFloating();
        number(bytes, dtype, value, mayCut ? cl::Conversion::Exact : cl::Conversion::Cast, -1);
        commitValue(bytes, dtype.size);
    }

    void nullPointer() const
    {
        require(Kind::Pointer, "null");
        commitValue(nullptr, sizeof(cl_mem));
    }

    void local(size_t bytes) const
    {
        require(Kind::Local, "local memory");
        size_t limit = 0;
        for (const cl::DevicePtr& device : kernel_.program().devices()) {
            limit = std::max(limit, device->localBytes);
        }
        if (bytes > limit) {
            refuse({"must take at most the device's ", limit, " bytes of local memory, but takes ", bytes});
        }
        if (!trial_) {
            kernel_.bindLocal(index_, bytes);
        }
    }

    void object(const zval* value, bool checksElements) const
    {
        if (Z_OBJ_HT_P(value) == &BufferObject::handlers) {
            buffer(BufferObject::ready(Z_OBJ_P(value)), checksElements);
        } else if (const array::Array* given = ArrayObject::in(value)) {
            deviceArray(*given);
        } else if (const auto* scratch = LocalMemoryObject::readyIfInstance(value)) {
            typedLocal(*scratch);
        } else if (const auto* typed = ValueObject::readyIfInstance(value)) {
            checkValue(typed->dtype, typed->bytes.size(), typed->dtype != nullptr ? typed->dtype->name : "Value");
            commitValue(typed->bytes.data(), typed->bytes.size());
        } else if (const auto* picture = ImageObject::readyIfInstance(value)) {
            image(*picture);
        } else if (const auto* sampler = SamplerObject::readyIfInstance(value)) {
            require(Kind::Sampler, "Sampler");
            commitHandle(*sampler->sampler->context, sampler->sampler, sampler->sampler->handle.get());
        } else if (const auto* pipe = PipeObject::readyIfInstance(value)) {
            require(Kind::Pipe, "Pipe");
            if (parameter_.element != nullptr && parameter_.valueBytes() != pipe->packetSize) {
                refuse({"must be a Pipe with packets of ", parameter_.valueBytes(), " bytes, but has packets of ",
                        pipe->packetSize});
            }
            commitMemory(pipe->memory);
        } else if (const auto* queue = QueueObject::readyIfInstance(value)) {
            if (!queue->queue->isOnDevice()) {
                refuseKind("a host's CommandQueue", false);
            }
            require(Kind::Queue, "CommandQueue");
            commitHandle(queue->queue->context(), queue->queue, queue->queue->handle());
        } else {
            refuseKind(zend::typeName(value), true);
        }
    }

    [[noreturn]] void refuseKind(const char* given, bool fitsNoKernel) const
    {
        resolveValue();
        const char* reason = "";
        if (parameter_.kind == Kind::Value && parameter_.resolved && !parameter_.resolved->isKnown) {
            reason = kernel_.program().source().empty()
                         ? ": a program that is linked or loaded from a binary has no source to look the type up in"
                         : ": the compiler did not say what the type stands for";
        }
        raise(fitsNoKernel ? zend_ce_type_error : spl_ce_InvalidArgumentException,
              {"must be ", whatItTakes(parameter_), ", ", given, " given", reason});
    }

private:
    [[noreturn]] void raise(zend_class_entry* type, Pieces rule, cl_int code = CL_INVALID_ARG_VALUE) const
    {
        zend::raiseForArgument(type, 0, {kernel_.describe(index_), " ", join(rule)}, code);
    }

    [[noreturn]] void refuse(Pieces rule, cl_int code = CL_INVALID_ARG_VALUE) const
    {
        raise(spl_ce_InvalidArgumentException, rule, code);
    }

    void require(Kind kind, const char* given) const
    {
        const bool mayBe = parameter_.kind == Kind::Opaque && kind != Kind::Pointer && kind != Kind::Local;
        if (parameter_.kind != kind && !mayBe) {
            refuseKind(given, false);
        }
    }

    // Gives a typedef of numbers its element and width.
    void resolveValue() const
    {
        if (parameter_.isNamed && parameter_.kind == Kind::Value) {
            kernel_.namedType(index_);
        }
    }

    cl::NamedType pointee() const
    {
        return parameter_.isNamed ? kernel_.namedType(index_)
                                  : cl::NamedType{true, parameter_.element, parameter_.width};
    }

    // 0 if only the driver knows.
    size_t declaredBytes() const
    {
        if (parameter_.isNamed) {
            const bool measures = kernel_.program().context().needs(cl::Workaround::MeasureNamedTypes);
            return measures ? kernel_.namedType(index_).bytes : 0;
        }
        return parameter_.element != nullptr ? parameter_.valueBytes() : 0;
    }

    void checkValue(const cl::DType* dtype, size_t size, const char* given) const
    {
        require(Kind::Value, given);
        if (const size_t declared = declaredBytes(); declared != 0 && size != declared) {
            refuse({"must be ", declared, " bytes, but the ", given, " given is ", size}, CL_INVALID_ARG_SIZE);
        }
        if (dtype != nullptr && parameter_.element != nullptr && !parameter_.isNamed) {
            requireElement(*dtype, given);
        }
    }

    void requireElement(const cl::DType& dtype, const char* given) const
    {
        if (!holds(dtype, *parameter_.element)) {
            refuse({"must be ", parameter_.element->name, ", ", given, " given"});
        }
    }

    // The position is -1 for a scalar.
    void number(char* target, const cl::DType& dtype, const zval* value, cl::Conversion conversion, int position) const
    {
        if (const Stored stored = storeNumber(target, dtype, value, conversion); stored != Stored::Done) {
            const bool isRagged = Z_TYPE_P(value) == IS_ARRAY && position >= 0;
            raise(isRagged ? spl_ce_InvalidArgumentException : exceptionFor(stored),
                  {position >= 0 ? join({"at [", position, "] "}) : "", "must ", ruleFor(stored, dtype, value)});
        }
    }

    void vector(char* target, HashTable* list) const
    {
        if (zend_hash_num_elements(list) != parameter_.width) {
            refuse({"must be a list of ", parameter_.width, " numbers, but has ", zend_hash_num_elements(list)});
        }
        const std::optional<Components> components = componentsByKey(list);
        if (!components) {
            refuse({"must be a list of ", parameter_.width,
                    " numbers, but has keys that do not name each component once, as x, y, z, w or by index"});
        }
        std::memset(target, 0, parameter_.valueBytes());
        size_t entry = 0;
        zend::forEachValue(list, [&](const zval* element) {
            const uint8_t position = (*components)[entry++];
            number(target + size_t{position} * parameter_.element->size, *parameter_.element, element,
                   cl::Conversion::Element, position);
        });
    }

    void typedLocal(const LocalMemoryObject& given) const
    {
        require(Kind::Local, "local memory");
        const cl::NamedType declared = given.dtype != nullptr ? pointee() : cl::NamedType();
        if (declared.element != nullptr && !holds(*given.dtype, *declared.element)) {
            refuse({"must be local memory of ", declared.element->name, ", but is of ", given.dtype->name});
        }
        if (declared.width == 3 && given.shape.size() > 1 && given.shape.back() == 3) {
            refuse({"must be local memory with rows of 4, not 3, since a vector of three takes the room of four"});
        }
        local(given.bytes);
    }

    void buffer(BufferObject& given, bool checksElements) const
    {
        require(Kind::Pointer, given.svm ? "SvmBuffer" : "Buffer");
        const cl::DType* dtype = checksElements ? given.dtype() : nullptr;
        if (dtype != nullptr && parameter_.element != nullptr && !holds(*dtype, *parameter_.element)) {
            refuse({"must be a buffer of ", parameter_.element->name, ", but is one of ", dtype->name});
        }
        if (parameter_.mayBeVectorOfThree && given.holdsTriples() && pointee().width == 3) {
            refuse({"must not be a buffer made from rows of 3, since a vector of three takes the room of four: "
                    "pad each row to 4 numbers, or declare a pointer to scalars and use vload3()"});
        }
        if (!given.svm) {
            if (parameter_.width > 1 && cl::isMisalignedForCpu(*given.memory, parameter_.valueBytes())) {
                refuse(
                    {"must use host memory that starts at a multiple of ", parameter_.valueBytes(), " bytes on a CPU"});
            }
            return commitMemory(given.memory);
        }
        requireSameContext(given.context());
        if (!trial_) {
            kernel_.bindSvm(index_, given.svm);
        }
    }

    void deviceArray(const array::Array& given) const
    {
        require(Kind::Pointer, "DeviceArray");
        requireSameContext(given.queue()->context());
        if (parameter_.element != nullptr && !holds(given.dtype(), *parameter_.element)) {
            refuse({"must be an array of ", parameter_.element->name, ", but is one of ", given.dtype().name});
        }
        const array::Shape& shape = given.shape();
        if (parameter_.mayBeVectorOfThree && shape.size() > 1 && shape[shape.size() - 1] == 3 && pointee().width == 3) {
            refuse({"must be an array with rows of 4, not 3, since a vector of three takes the room of four"});
        }
        const bool isReadOnly = parameter_.address == CL_KERNEL_ARG_ADDRESS_CONSTANT ||
                                (parameter_.qualifiers & CL_KERNEL_ARG_TYPE_CONST) != 0;
        const cl::MemoryPtr memory = sharedMemoryOf(given, !isReadOnly, [this](Pieces rule) { refuse(rule); });
        if (parameter_.width > 1 && cl::isMisalignedForCpu(*memory, parameter_.valueBytes())) {
            refuse({"must use host memory that starts at a multiple of ", parameter_.valueBytes(), " bytes on a CPU"});
        }
        if (!trial_) {
            kernel_.bindInOrderOf(index_, memory, given.queue());
        }
    }

    void image(const ImageObject& given) const
    {
        require(Kind::Image, "Image");
        if (parameter_.imageType != 0 && parameter_.imageType != given.shape->type()) {
            refuse({"must be an Image of that type, but is one of another type with ", given.shape->dimensions(),
                    " dimensions"});
        }
        const cl_mem_flags flags = given.memory->flags();
        const bool kernelReads =
            parameter_.access == CL_KERNEL_ARG_ACCESS_READ_ONLY || parameter_.access == CL_KERNEL_ARG_ACCESS_READ_WRITE;
        const bool kernelWrites = parameter_.access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY ||
                                  parameter_.access == CL_KERNEL_ARG_ACCESS_READ_WRITE;
        if ((kernelReads && (flags & CL_MEM_WRITE_ONLY) != 0) || (kernelWrites && (flags & CL_MEM_READ_ONLY) != 0)) {
            refuse({"must be an Image whose flags let the kernel ", (flags & CL_MEM_READ_ONLY) != 0 ? "write" : "read",
                    " it"});
        }
        commitMemory(given.memory);
    }

    void requireSameContext(const cl::Context& context) const
    {
        if (&context != &kernel_.program().context()) {
            refuse({"must belong to the kernel's context"}, CL_INVALID_CONTEXT);
        }
    }

    void commitValue(const void* bytes, size_t size) const
    {
        if (!trial_) {
            kernel_.bindValue(index_, bytes, size);
        }
    }

    void commitMemory(const cl::MemoryPtr& memory) const
    {
        requireSameContext(memory->context());
        if (!trial_) {
            kernel_.bindMemory(index_, memory);
        }
    }

    template <class Owner>
    void commitHandle(const cl::Context& context, const std::shared_ptr<Owner>& owner, void* handle) const
    {
        requireSameContext(context);
        if (!trial_) {
            kernel_.bindHandle(index_, owner, handle);
        }
    }

    cl::BoundKernel& kernel_;
    const cl::Parameter& parameter_;
    cl_uint index_;
    bool trial_;
};

[[noreturn]] void refuseKey(const cl::BoundKernel& kernel, const std::string& key)
{
    std::string list;
    for (const cl::Parameter& parameter : kernel.signature()) {
        list += join({list.empty() ? "" : ", ", parameter.text()});
    }
    zend::raiseForArgument(spl_ce_InvalidArgumentException, 0,
                           {"kernel \"", kernel.name(), "\" has no parameter ", key, "; it takes (", list, ")"},
                           CL_INVALID_ARG_INDEX);
}

cl_uint findParameter(const cl::BoundKernel& kernel, const zend_string* name, zend_ulong index)
{
    const cl::Signature& signature = kernel.signature();
    if (name == nullptr) {
        if (index >= signature.size()) {
            refuseKey(kernel, join({static_cast<zend_long>(index)}));
        }
        return static_cast<cl_uint>(index);
    }
    for (cl_uint each = 0; each < signature.size(); ++each) {
        if (signature[each].name == zend::view(name) && ZSTR_LEN(name) != 0) {
            return each;
        }
    }
    refuseKey(kernel, join({"\"", zend::view(name), "\""}));
}

// One pass instead of two, if every argument is plain and they come in the kernel's order.
bool bindIfPlain(cl::BoundKernel& kernel, HashTable* arguments)
{
    constexpr uint32_t most = 32;
    const cl::Signature& signature = kernel.signature();
    if (zend_hash_num_elements(arguments) > std::min<size_t>(most, signature.size())) {
        return false;
    }
    PlainArgument plain[most];
    cl_uint count = 0;
    bool allPlain = true;
    zend::forEach(arguments, [&](const zval* value, const zend_string* name, zend_ulong key) {
        const bool inOrder =
            name != nullptr ? ZSTR_LEN(name) != 0 && signature[count].name == zend::view(name) : key == count;
        allPlain = allPlain && inOrder && plain[count].read(kernel, count, value);
        ++count;
    });
    for (cl_uint index = 0; allPlain && index < count; ++index) {
        plain[index].bind(kernel);
    }
    return allPlain;
}

} // namespace

void bindTyped(cl::BoundKernel& kernel, cl_uint index, zval* value, const zend::Argument& dtypeOrBytes, zend_long code)
{
    const Binder binder(kernel, index, false);
    switch (Z_TYPE_P(value)) {
    case IS_OBJECT:
        return binder.object(value, false);
    case IS_NULL:
        if (code < 0) {
            dtypeOrBytes.refuse({"must be a byte count of at least 1 for local memory, but is ", code});
        }
        return code != 0 ? binder.local(static_cast<size_t>(code)) : binder.nullPointer();
    case IS_LONG:
    case IS_DOUBLE:
    case IS_FALSE:
    case IS_TRUE:
        break;
    default:
        binder.refuseKind(zend::typeName(value), true);
    }
    const cl::DType* dtype = cl::findDType(code);
    if (dtype == nullptr || dtype->isComplex() || !dtype->isStorable()) {
        dtypeOrBytes.refuse({"must be the real DType of the number for ", kernel.describe(index)});
    }
    binder.typedNumber(value, *dtype);
}

void bindDeclared(cl::BoundKernel& kernel, zval* inOrder, uint32_t count, HashTable* keyed)
{
    if (count == 0 && keyed != nullptr && bindIfPlain(kernel, keyed)) {
        return;
    }
    for (const bool trial : {true, false}) {
        for (uint32_t index = 0; index < count; ++index) {
            Binder(kernel, findParameter(kernel, nullptr, index), trial).declared(&inOrder[index]);
        }
        if (keyed == nullptr) {
            continue;
        }
        zend::forEach(keyed, [&](zval* value, const zend_string* name, zend_ulong key) {
            const cl_uint index = findParameter(kernel, name, key);
            if (trial && name != nullptr && (index < count || zend_hash_index_exists(keyed, index))) {
                zend::raiseForArgument(spl_ce_InvalidArgumentException, 0,
                                       {kernel.describe(index), " is given both by position and by name"});
            }
            Binder(kernel, index, trial).declared(value);
        });
    }
}

} // namespace rindow::classes
