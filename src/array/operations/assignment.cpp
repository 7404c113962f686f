#include "array/operations/assignment.hpp"

#include "array/host/copies.hpp"
#include "array/host/placement.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/complex.hpp"
#include "array/operations/group_statistics.hpp"
#include "array/operations/promotion.hpp"
#include "array/schedule/execution.hpp"
#include "array/schedule/laziness.hpp"

namespace rindow::array {
namespace {

void requireSound(const Array& array)
{
    if (array.node->mayFail()) {
        schedule::evaluate(*array.node);
        array.node->storage->errors.raise();
    }
}

void awaitIfShared(const Array& array)
{
    if (array.node->storage) {
        array.node->storage->awaitIfShared(*array.queue());
    }
}

Array storable(const Array& target, const Shape& shape, const Operand& value, const char* parameter = "value")
{
    const cl::DType& dtype = target.dtype();
    if (!dtype.isComplex()) {
        requireReal(value.dtype(), parameter);
    }
    Array given = value.isOfPhp() || dtype.isFloating() || &dtype == &boolType()
                      ? cast(value, target.queue(), dtype, parameter, cl::Conversion::Element)
                      : castExactly(value.array, dtype, nullptr);
    while (given.shape().size() > shape.size() && given.shape()[0] == 1) {
        given.layout = given.layout.withStillAxes(0, 1, {});
    }
    if (broadcast(shape, given.shape(), parameter) != shape) {
        cl::refuse(parameter,
                   {"must have a shape that broadcasts to ", textOf(shape), ", but has ", textOf(value.shape())});
    }
    return given;
}

// Makes sure that none of `inputs` can fail, or changes as the target is written.
void prepare(const Array& target, std::initializer_list<Array*> inputs)
{
    if (target.isReadOnly) {
        cl::refuse("array", {writableRule});
    }
    for (const Array* input : inputs) {
        requireSound(*input);
        // Exposed memory may be the target's under another name.
        schedule::isolateFromExposed(*input->node);
        awaitIfShared(*input);
    }
    // The write would wait afterwards too, but a wait that throws must do so while the target is unchanged.
    awaitIfShared(target);
    if (const Storage* storage = target.node->storage.get();
        storage != nullptr && storage->memory && (storage->memory->flags() & CL_MEM_READ_ONLY) != 0) {
        cl::refuse("array", {"must not lie in a CL_MEM_READ_ONLY Buffer, if it is to be written"});
    }
    schedule::prepareWrite(*target.node);
    for (Array* input : inputs) {
        if (input->node->storage && input->node->storage->sharesBytesWith(*target.node->storage)) {
            *input = copyAs(*input, input->dtype());
            schedule::evaluate(*input->node);
        }
    }
}

Array always(const cl::QueuePtr& queue)
{
    return scalar(queue, boolType(), Number::of(int64_t{1}));
}

// The inputs of a write have been checked, so it cannot fail.
void scatter(const Array& target, const Array& positions, const Array& value, const Array& condition)
{
    if (target.isComplex) {
        for (const int64_t which : {0, 1}) {
            scatter(partOf(target, which), positionsOfPart(positions, which), partOf(value, which), condition);
        }
    } else if (positions.count() != 0) {
        perform(
            addStep(target.dtype(), positions.shape(), {Operation::Scatter, {positions, value, condition, target}}));
    }
}

// For each index, whether no later one equals it.
Array lastOfEach(const Array& indexes, int64_t length)
{
    const cl::QueuePtr& queue = indexes.queue();
    const bool isLong = indexes.count() > INT32_MAX;
    const cl::DType& dtype = cl::dtypeOf(isLong ? cl::DTypeCode::Int64 : cl::DTypeCode::Int32);
    const Array latest = allocate(queue, dtype, {length});
    const Array turns = copyAs(positionsOf(queue, Layout::of(indexes.shape())), dtype);
    scatter(latest, indexes, scalar(queue, dtype, Number::of(int64_t{0})), always(queue));
    perform(addStep(dtype, indexes.shape(), {Operation::AtomicMax, {indexes, turns, latest}}));
    return addStep(Operation::Equal, boolType(),
                   {addStep(dtype, indexes.shape(), {Operation::Gather, {indexes, latest}}), turns});
}

// The host copies a block for each index in turn, so the last of equal indexes wins by itself. False if it cannot.
bool tryScatterBlocks(const Selection& target, const Array& given, bool differs)
{
    const Array& array = target.source;
    const std::optional<Layout> place = target.blocks();
    const bool isSmall = host::isSmall(*array.queue(), countOf(target.shape));
    if (!place || !host::canWrite(array) ||
        !(isSmall ? host::canRead(given) && host::canRead(target.indexes) : host::worksInPlace(*array.queue()))) {
        return false;
    }
    // A kernel computes values as it writes them, but takes two more passes to find the last of equal indexes.
    if (!isSmall && !differs && !host::originalOf(given)) {
        return false;
    }
    const std::optional<Array> original = host::originalOf(given);
    const Array values = original ? *original : storedInOrder(given);
    const Array indexes = storedInOrder(target.indexes);
    const std::optional<Layout> layout = values.layout.broadcastTo(target.shape).reshaped(place->shape);
    if (!layout) {
        return false;
    }
    host::Copies copies(*array.queue(), array.dtype(), *array.node->storage);
    copies.add(*place, values.viewed(*layout), {copies.indexesOf(indexes), target.first, true});
    copies.run(differs);
    return true;
}

void assignSelected(Selection target, Array given, bool mayRepeat)
{
    prepare(target.source, {&given, &target.indexes});
    const Shape& shape = target.source.shape();
    // Only a value that has the axes of the indexes can differ between them.
    const bool differs = mayRepeat && countOf(target.shape) != 0 && target.indexes.count() > 1 &&
                         given.shape().size() > shape.size() - target.last;
    if (tryScatterBlocks(target, given, differs)) {
        return;
    }
    scatter(target.source, target.positions(), given,
            differs ? target.spread(lastOfEach(target.indexes, countOf(shape.part(target.first, target.last))))
                    : always(given.queue()));
}

} // namespace

void assign(const Array& target, const Operand& value)
{
    Array given = storable(target, target.shape(), value);
    prepare(target, {&given});
    if (target.count() != 0) {
        writeElements(target, given.viewed(given.layout.broadcastTo(target.shape())));
    }
    // A view() as a wider dtype may lack the last bytes.
    if (const Node& node = *target.node; target.coversNode() && (!node.base || node.base->bytes() == node.bytes())) {
        node.storage->errors = {};
    }
}

void assign(const Selection& target, const Operand& value, const char* parameter)
{
    assignSelected(target, storable(target.source, target.shape, value, parameter), true);
}

void addAt(const Selection& target, const Operand& values)
{
    const Array given = storable(target.source, target.shape, values, "values");
    if (countOf(target.shape) == 0) {
        return assignSelected(target, given, false);
    }
    requireSound(given);
    const cl::DType& dtype = target.source.dtype();
    // A lone number has no memory from which rows could be gathered.
    const Array terms = given.shape().empty() ? addStep(typeInKernels(dtype), {1}, {Operation::Cast, {given}})
                                              : cast(given, typeInKernels(dtype));
    const int64_t count = target.indexes.count();
    const Shape rows = target.shape.replaced(0, target.indexes.shape().size(), {count});
    const Array keys = storedInOrder(addStep(int64Type(), target.indexes.shape(), {Operation::Cast, {target.indexes}}));
    requireSound(keys);
    const GroupResults sums =
        groupBy(reshaped(terms.viewed(terms.layout.broadcastTo(target.shape.empty() ? rows : target.shape)), rows),
                {reshaped(keys, {count})}, Statistic::Sum, 0);
    const Selection distinct(target.source, 0, target.last, sums.keys.front());
    const Array old = cast(distinct.read(), sums.values.dtype());
    assignSelected(distinct, cast(addStep(Operation::Add, old.dtype(), {old, sums.values}), dtype), false);
}

void assignWhere(const Array& target, const Array& mask, const Operand& value)
{
    const Shape row = target.shape().part(mask.shape().size(), target.shape().size());
    if (value.shape().size() > row.size()) {
        const Selection picked = byMask(target, mask);
        return assignSelected(picked, storable(target, picked.shape, value), false);
    }
    // All that the mask picks get the same, so they need not be counted.
    Array given = storable(target, row, value);
    Array condition = inOrderForCores(mask);
    prepare(target, {&given, &condition});
    condition.layout = condition.layout.withStillAxes(mask.shape().size(), mask.shape().size(), row);
    scatter(target, positionsOf(target.queue(), target.layout), given, condition);
}

} // namespace rindow::array
