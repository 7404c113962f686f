// Grid, Group, Atomic and Philox in a kernel.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/built_ins.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/places.hpp"

namespace rindow::opcodes {
namespace {

using compiler::RangeInput;

uint32_t positionAmong(std::initializer_list<std::string_view> names, std::string_view name)
{
    return static_cast<uint32_t>(std::find(names.begin(), names.end(), name) - names.begin());
}

const Operand* placeInRange(Context& context, const Call& call, bool isOfGroup, std::string_view method)
{
    const int64_t given = call.arguments.empty() ? 0 : context.knownInteger(*call.arguments[0], "The $dimension");
    if (given < 0 || given > 2) {
        context.refuse({"The $dimension must be Grid::X, Grid::Y or Grid::Z, but is ", given});
    }
    const auto dimension = static_cast<uint32_t>(given);
    const bool isIndex = method == "index" || method == "groupIndex";
    const bool isOfGrid = !isOfGroup && !startsWith(method, "group");
    if (!isOfGrid) {
        context.useGroups();
    }
    if (dimension >= context.launch.options.dimensions) {
        return context.integer(isIndex ? 0 : 1);
    }
    if (isIndex) {
        const Op op = isOfGrid ? Op::GlobalIndex : (isOfGroup ? Op::LocalIndex : Op::GroupIndex);
        const ValueId index = context.builder.add(op, Type::Int, {}, dimension);
        const bool isMoved = isOfGrid && context.launch.options.hasOffset;
        return context.scalar(
            Kind::Int, isMoved ? context.builder.sum(index, context.rangeInput(RangeInput::Offset, dimension)) : index);
    }
    const RangeInput what = isOfGrid ? RangeInput::Size : (isOfGroup ? RangeInput::GroupSize : RangeInput::GroupCount);
    return context.scalar(Kind::Int, context.rangeInput(what, dimension));
}

const Operand* ofGroup(Context& context, const Call& call, std::string_view method)
{
    using compiler::CollectiveOp;
    compiler::Builder& builder = context.builder;
    context.useGroups();
    if (method == "barrier") {
        builder.add(Op::Barrier, Type::Void, {});
        return context.null;
    }
    const Operand& value = *call.arguments[0];
    if (!value.isNumber()) {
        context.refuse(
            {"Group::", method, "() takes a number, but is given ", describe(value), "; cast it with (int)"});
    }
    const uint32_t which = positionAmong({"sum", "min", "max", "prefixSum"}, method);
    if (value.kind == Kind::Int && method != "min" && method != "max") {
        return context.scalar(Kind::Int,
                              builder.addChecked(Op::Collective, Type::Int, {value.value},
                                                 {FaultKind::Overflow, join({"Group::", method, "()"})}, which));
    }
    return context.scalar(value.kind == Kind::Mixed ? Kind::Number : value.kind,
                          builder.add(Op::Collective, context.typeOf(value.kind), {value.value}, which));
}

const Operand* atomic(Context& context, const Call& call, std::string_view method)
{
    using compiler::AtomicOp;
    compiler::Builder& builder = context.builder;
    const std::optional<Operand> element = sharedElementAt(context, *call.arguments[0]);
    if (!element) {
        context.refuse(
            {"Atomic::", method,
             "() works on an element of a Buffer or of LocalMemory; a variable of the item's own needs no atomics"});
    }
    const cl::DType& dtype = *builder.function.arrays[element->id].dtype;
    const uint32_t which =
        positionAmong({"add", "min", "max", "and", "or", "xor", "exchange", "compareExchange"}, method);
    const bool isBitwise =
        which >= static_cast<uint32_t>(AtomicOp::And) && which <= static_cast<uint32_t>(AtomicOp::Xor);
    if (dtype.size < sizeof(int32_t) || (isBitwise && (dtype.isFloating() || call.arguments[1]->kind != Kind::Int))) {
        context.refuse({"Atomic::", method, "() works on ", isBitwise ? "ints" : "numbers",
                        " of 32 or 64 bits, but is given ", describe(*call.arguments[1]), " for an element of ",
                        dtype.name});
    }
    const bool wraps = isBitwise || method == "add";
    std::vector<ValueId> operands{element->offset, none};
    if (call.arguments.size() > 2) {
        operands.push_back(storable(context, *element, *call.arguments[1], false));
    }
    operands[1] = storable(context, *element, *call.arguments.back(), wraps);
    const ValueId old = builder.addAccess(Op::Atomic, builder[operands[1]].type, element->id, operands, which);
    return context.scalar(element->element, builder.convert(old, context.typeOf(element->element)));
}

const Operand* random(Context& context, const Call& call, std::string_view method)
{
    compiler::Builder& builder = context.builder;
    std::vector<ValueId> operands;
    for (const Operand* argument : call.arguments) {
        if (argument->kind != Kind::Int) {
            context.refuse(
                {"Philox::", method, "() takes ints, but is given ", describe(*argument), "; cast it with (int)"});
        }
        operands.push_back(argument->value);
    }
    if (method != "integer") {
        return context.scalar(Kind::Float, builder.add(method == "uniform" ? Op::RandomUniform : Op::RandomNormal,
                                                       context.real, std::move(operands)));
    }
    const ValueId isOrdered = builder.add(Op::LessEqual, Type::Bool, {operands[2], operands[3]});
    operands[2] =
        builder.addChecked(Op::CheckThat, Type::Int, {operands[2], isOrdered},
                           {FaultKind::BadArgument, "Philox::integer(): Argument #3 ($min) must be at most $max"});
    return context.scalar(Kind::Int, builder.add(Op::RandomInteger, Type::Int, std::move(operands)));
}

} // namespace

const Operand* callIntrinsic(Context& context, const Call& call, std::string_view type, std::string_view method)
{
    if ((call.callee->function->common.fn_flags & ZEND_ACC_PUBLIC) == 0) {
        return nullptr;
    }
    if (context.launch.options.isCallback() && (type == "Rindow\\OpenCL\\Grid" || type == "Rindow\\OpenCL\\Group")) {
        context.refuse({"A DeviceArray's callback has no Grid or Group; for the position of an element, give map() an "
                        "arange() too"});
    }
    if (type == "Rindow\\OpenCL\\Grid") {
        return placeInRange(context, call, false, method);
    }
    if (type == "Rindow\\OpenCL\\Group") {
        return method == "index" || method == "size" ? placeInRange(context, call, true, method)
                                                     : ofGroup(context, call, method);
    }
    if (type == "Rindow\\OpenCL\\Atomic") {
        return atomic(context, call, method);
    }
    return type == "Rindow\\OpenCL\\Philox" ? random(context, call, method) : nullptr;
}

} // namespace rindow::opcodes
