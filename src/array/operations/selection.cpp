#include "array/operations/selection.hpp"

#include "array/host/block_gather.hpp"
#include "array/host/copies.hpp"
#include "array/host/placement.hpp"
#include "array/operations/algorithms.hpp"

namespace rindow::array {
namespace {

Array checkedIndexes(const Array& source, const Operand& given, int64_t length, const char* parameter,
                     OriginFinder origin)
{
    const cl::DType& dtype = given.dtype();
    const bool isEmptyList = given.isOfPhp() && given.values.count() == 0;
    if ((dtype.isFloating() || dtype.kind == cl::NumberKind::Bool) && !isEmptyList) {
        cl::refuse(parameter, {"must hold ints, but holds ", dtype.name});
    }
    if (given.isOfPhp()) {
        HostArray valid = given.values.as(int64Type(), parameter, cl::Conversion::Exact);
        for (size_t at = 0; at < valid.count(); ++at) {
            const int64_t index = valid[at].integer;
            if (index < -length || index >= length) {
                throw Failure{{compiler::FaultKind::OutOfRange, "the axis"}, {0, 0, index, length, {}, {}}};
            }
            cl::storeInteger(&valid.bytes[at * sizeof(index)], int64Type(), index < 0 ? index + length : index,
                             cl::Conversion::Exact);
        }
        return upload(source.queue(), valid);
    }
    if (host::areSurelyWithin(given.array, length)) {
        // A copy, since the program may yet write to its own.
        return copyAs(given.array, int64Type());
    }
    return addStep(
        int64Type(), given.shape(),
        {Operation::CheckIndex, {given.array, scalar(source.queue(), int64Type(), Number::of(length))}, origin()});
}

} // namespace

Selection::Selection(Array from, size_t firstAxis, size_t lastAxis, Array validIndexes)
    : source(std::move(from)), first(firstAxis), last(lastAxis), indexes(std::move(validIndexes)),
      shape(source.shape().replaced(first, last, indexes.shape()))
{
    checkShape(shape, "indexes");
}

Array Selection::spread(const Array& forEachIndex) const
{
    const size_t end = forEachIndex.shape().size();
    return forEachIndex.viewed(
        forEachIndex.layout.withStillAxes(end, end, source.shape().part(last, source.shape().size())));
}

Array Selection::positions() const
{
    const Layout axes = Layout{source.shape().part(first, last), source.layout.strides.part(first, last)}.merged();
    Array sum = positionsOf(source.queue(), source.layout.withStillAxes(first, last, indexes.shape()));
    Array rest = indexes;
    for (size_t axis = countOf(axes.shape) != 0 ? axes.shape.size() : 0; axis-- > 1;) {
        const Array index = withInteger(Operation::Remainder, rest, axes.shape[axis]);
        sum = addStep(Operation::Add, int64Type(),
                      {sum, spread(withInteger(Operation::Multiply, index, axes.strides[axis]))});
        rest = withInteger(Operation::Quotient, rest, axes.shape[axis]);
    }
    return addStep(Operation::Add, int64Type(),
                   {sum, spread(withInteger(Operation::Multiply, rest, axes.shape.empty() ? 0 : axes.strides[0]))});
}

std::optional<Layout> Selection::blocks() const
{
    const Layout axes = Layout{source.shape().part(first, last), source.layout.strides.part(first, last)}.merged();
    if (source.isComplex || countOf(shape) == 0 || axes.shape.size() != 1 || &indexes.dtype() != &int64Type()) {
        return std::nullopt;
    }
    Layout layout = source.layout.withStillAxes(first, last, {indexes.count()});
    layout.strides[first] = axes.strides[0];
    return layout;
}

Array Selection::read() const
{
    // Few elements are copied sooner than steps for their positions are made.
    const Storage* storage = source.node->storage.get();
    const bool isAtHand = host::isSmall(*source.queue(), countOf(shape)) && !indexes.node->mayFail() &&
                          !source.node->mayFail() && storage != nullptr &&
                          (storage->isOfHost || host::liesInPlace(*source.node)) && host::canRead(indexes);
    if (const std::optional<Layout> layout = isAtHand ? blocks() : std::nullopt) {
        Array result = allocate(source.queue(), source.dtype(), shape);
        const Array list = storedInOrder(indexes);
        host::Copies copies(*source.queue(), source.dtype(), *result.node->storage);
        copies.add(Layout::of(layout->shape), source.viewed(*layout), {copies.indexesOf(list), first});
        result.node->storage->errors = copies.run();
        return result;
    }
    return gather(source, positions());
}

Selection byIndexes(const Array& source, const Operand& indexes, std::optional<int64_t> axis, const char* parameter,
                    OriginFinder origin)
{
    const Shape& shape = source.shape();
    const size_t first = axis ? axisAmong(shape.size(), *axis, "axis") : 0;
    const size_t last = axis ? first + 1 : shape.size();
    return {source, first, last, checkedIndexes(source, indexes, countOf(shape.part(first, last)), parameter, origin)};
}

Selection byPairedIndexes(const Array& source, const std::vector<Operand>& indexes, OriginFinder origin)
{
    const Shape& shape = source.shape();
    if (indexes.empty() || indexes.size() > shape.size()) {
        cl::refuse("indexes", {"must have one entry for each leading axis of ", textOf(shape), ", but has ",
                               indexes.size(), indexes.empty() ? "" : "; give the indexes for one axis as one list"});
    }
    Array flat;
    for (size_t axis = 0; axis < indexes.size(); ++axis) {
        const Operand& given = indexes[axis];
        const bool isMask = &given.dtype() == &boolType() && (!given.isOfPhp() || given.values.count() != 0);
        if (isMask && given.shape() != Shape{shape[axis]}) {
            cl::refuse("indexes", {"must have ints for axis ", axis, ", or a mask of shape [", shape[axis],
                                   "], but has bools of shape ", textOf(given.shape())});
        }
        const Array own = isMask ? placesWhere(cast(given, source.queue(), boolType(), "indexes"))
                                 : checkedIndexes(source, given, shape[axis], "indexes", origin);
        if (flat.node) {
            broadcast(flat.shape(), own.shape(), "indexes");
        }
        flat = flat.node
                   ? addStep(Operation::Add, int64Type(), {withInteger(Operation::Multiply, flat, shape[axis]), own})
                   : own;
    }
    return {source, 0, indexes.size(), flat};
}

Array checkedMask(const Array& source, const Operand& mask, const char* parameter)
{
    if (mask.shape() != source.shape().part(0, std::min(mask.shape().size(), source.shape().size()))) {
        cl::refuse(parameter, {"must be a mask with the shape of the first axes of ", textOf(source.shape()),
                               ", but has ", textOf(mask.shape())});
    }
    return cast(mask, source.queue(), boolType(), parameter);
}

Selection byMask(const Array& source, const Array& mask)
{
    return {source, 0, mask.shape().size(), placesWhere(mask)};
}

Array placesWhere(const Array& mask)
{
    return keptWhere(cast(mask, boolType()), positionsOf(mask.queue(), Layout::of(mask.shape())));
}

Array filter(const Array& source, const Array& mask)
{
    if (&mask.dtype() != &boolType()) {
        cl::refuse("keep", {"must hold bools, but holds ", mask.dtype().name, "; compare it, as with ne(0)"});
    }
    if (broadcast(source.shape(), mask.shape(), "keep") != source.shape()) {
        cl::refuse("keep", {"must have a shape that broadcasts to ", textOf(source.shape()), ", but has ",
                            textOf(mask.shape())});
    }
    return keptWhere(mask.viewed(mask.layout.broadcastTo(source.shape())), source);
}

Array takeAlong(const Array& source, const Operand& indexes, int64_t axis, OriginFinder origin)
{
    const size_t along = axisAmong(source.shape().size(), axis, "axis");
    if (indexes.shape().size() != source.shape().size()) {
        cl::refuse("indexes",
                   {"must have the array's ", source.shape().size(), " axes, but has ", indexes.shape().size()});
    }
    const Layout rows = source.layout.withStillAxes(along, along + 1, {1});
    broadcast(rows.shape, indexes.shape(), "indexes");
    const Array moves =
        withInteger(Operation::Multiply, checkedIndexes(source, indexes, source.shape()[along], "indexes", origin),
                    source.layout.strides[along]);
    return gather(source, addStep(Operation::Add, int64Type(), {positionsOf(source.queue(), rows), moves}));
}

} // namespace rindow::array
