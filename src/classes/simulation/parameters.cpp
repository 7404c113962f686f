#include "classes/simulation/parameters.hpp"

#include "classes/arrays/array_transfers.hpp"
#include "classes/memory/buffer.hpp"
#include "classes/programs/local_memory.hpp"
#include "zend/parameters.hpp"

namespace rindow::classes::simulation {
namespace {

Detached zerosOf(const LocalMemoryObject& memory, std::string_view name, const zend::Argument& args)
{
    if (memory.dtype == nullptr || memory.dtype->isComplex()) {
        args.refuse({"must give $", name, " a LocalMemory that comes from LocalMemory::of() and is not complex"});
    }
    const size_t count = memory.bytes / memory.dtype->size;
    if (memory.shape.size() > maxRank || count >= HT_MAX_SIZE) {
        args.refuse({"must give $", name, " a LocalMemory of at most ", maxRank, " dimensions and fewer than ",
                     HT_MAX_SIZE, " elements"});
    }
    zend::requireMemory(count * sizeof(zval));
    zval zero;
    if (memory.dtype->kind == cl::NumberKind::Bool) {
        ZVAL_FALSE(&zero);
    } else if (memory.dtype->isFloating()) {
        ZVAL_DOUBLE(&zero, 0);
    } else {
        ZVAL_LONG(&zero, 0);
    }
    return {filledArray(memory.shape, &zero), memory.shape.size()};
}

void convertArgument(Parameter& parameter, const zend::Argument& args, bool hasLocal)
{
    const zval* value = parameter.initial.value.get();
    if (const array::Array* given = ArrayObject::in(value)) {
        zend::Value lists;
        readLists(lists.get(), *given);
        parameter.initial.value = std::move(lists);
    }
    if (BufferObject::readyIfInstance(value) != nullptr) {
        args.refuse({"must give $", parameter.name, " a PHP array, not a Buffer: pass its toArray()"});
    }
    Parameter::WorkSplit sharing = Parameter::WorkSplit::Launch;
    if (const LocalMemoryObject* memory = LocalMemoryObject::readyIfInstance(value)) {
        if (!hasLocal) {
            cl::refuse("local", {"must be given, as $", parameter.name, " is a LocalMemory"});
        }
        parameter.initial = zerosOf(*memory, parameter.name, args);
        sharing = Parameter::WorkSplit::Group;
    } else if (std::optional<Detached> detached = detach(value)) {
        parameter.initial = std::move(*detached);
    } else {
        args.refuse({"must give $", parameter.name, " an array that is nested at most ", maxRank, " deep"});
    }
    if (parameter.byReference && parameter.initial.rank > 0) {
        parameter.sharing = sharing;
    }
}

} // namespace

void Parameter::renew()
{
    zend::guarded([this] {
        zval old = *passed.get();
        ZVAL_COPY(passed.get(), initial.value.get());
        if (byReference) {
            ZVAL_NEW_REF(passed.get(), passed.get());
        }
        zval_ptr_dtor(&old);
    });
}

HashTable* Parameter::sharedArray()
{
    const bool holdsArray = sharing != WorkSplit::None && Z_TYPE_P(Z_REFVAL_P(passed.get())) == IS_ARRAY;
    return holdsArray ? Z_ARRVAL_P(Z_REFVAL_P(passed.get())) : nullptr;
}

std::vector<Parameter> bindParameters(const zend_op_array& function, const zend::Argument& args, bool hasLocal)
{
    const std::vector<const zval*> given =
        zend::givenTo(function, args.arrayOrNull(), [&args](Pieces rule) { args.refuse(rule); });
    std::vector<Parameter> parameters(function.num_args);
    for (uint32_t position = 0; position < function.num_args; ++position) {
        parameters[position].name = zend::view(function.arg_info[position].name);
        parameters[position].position = position;
        parameters[position].byReference = ZEND_ARG_SEND_MODE(&function.arg_info[position]) != 0;
        if (given[position] != nullptr) {
            parameters[position].initial.value = zend::Value(given[position]);
        }
    }
    for (Parameter& parameter : parameters) {
        if (!parameter.initial.value) {
            parameter.initial.value = zend::defaultOf(function, parameter.position, function.scope);
        }
        if (!parameter.initial.value) {
            args.refuse({"must give the closure's parameter $", parameter.name});
        }
        convertArgument(parameter, args, hasLocal);
        parameter.renew();
    }
    return parameters;
}

void returnSharedArrays(std::vector<Parameter>& parameters, zval* result)
{
    zend::guarded([result] { array_init(result); });
    for (Parameter& parameter : parameters) {
        if (parameter.sharing != Parameter::WorkSplit::Launch) {
            continue;
        }
        // Atomic leaves references behind.
        const std::optional<Detached> array = detach(parameter.passed.get());
        if (!array) {
            zend::raise(spl_ce_LogicException, {"The kernel nested $", parameter.name, " over ", maxRank, " deep"});
        }
        const zend::Value& value = array->value;
        zend::guarded([&] { zend::set(zend::addField(result, parameter.name), value); });
    }
}

} // namespace rindow::classes::simulation
