#include "array/operations/matching.hpp"

#include "array/graph/complex.hpp"
#include "array/host/placement.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/ordering.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/selection.hpp"

namespace rindow::array {
namespace {

// Up to so many values are each compared with every element.
constexpr int64_t maxCompared = 8;
// A table may have so many entries for each element and value.
constexpr int64_t entriesPerElement = 8;
// A table with more entries stays in the cache only as bits.
constexpr int64_t maxUnpackedEntries = 1 << 15;
constexpr int64_t bitsOfPlace = 5;
constexpr int64_t entriesOfWord = 1 << bitsOfPlace;

Array either(const Array& one, const Array& other)
{
    return addStep(Operation::Or, boolType(), {one, other});
}

// Returns the values that the source's dtype holds, in that dtype, flat and stored. No element could equal any other.
Array candidatesAmong(const Array& source, const Operand& values)
{
    const cl::DType& dtype = source.dtype();
    const cl::QueuePtr& queue = source.queue();
    const bool isWeak = values.isOfPhp() && (dtype.isFloating() ? values.dtype().isFloating()
                                                                : &dtype != &boolType() && values.values.fits(dtype));
    const cl::DType& own = isWeak ? dtype : defaultFor(values.dtype(), *queue->device());
    const Array given = cast(values, queue, own, "values");
    const Array all =
        values.shape().empty() ? addStep(own, {1}, {Operation::Cast, {given}}) : reshaped(given, {given.count()});
    if (&own == &dtype) {
        return storedInOrder(all);
    }
    const Array converted = cast(all, dtype);
    // A comparison rounds ints as their conversion to floats does, so only the way back shows what was lost.
    const Array comesBack = addStep(Operation::Equal, boolType(), {cast(converted, own), all});
    const Array isSame = binary(Operation::Equal, {converted}, {all}, "values", nullptr);
    return storedInOrder(filter(converted, addStep(Operation::And, boolType(), {isSame, comesBack})));
}

Array byComparing(const Array& source, const Array& values)
{
    Array found;
    // The last is compared again, so that like counts share a kernel.
    for (int64_t at = 0; at < sizeClassOf(values.count()); ++at) {
        const Array value = values.viewed({{}, {}, values.layout.offset + std::min(at, values.count() - 1)});
        const Array isSame = addStep(Operation::Equal, boolType(), {source, value});
        found = found.node ? either(found, isSame) : isSame;
    }
    return found;
}

// Returns a word for each row of a stored table of bools, with an entry in each bit.
Array packed(const Array& table)
{
    const cl::DType& word = cl::dtypeOf(cl::DTypeCode::Uint32);
    const Array places = cast(positionsOf(table.queue(), Layout::of({entriesOfWord})), word);
    const Array bits = addStep(Operation::ShiftLeft, word, {cast(table, word), places});
    return storedInOrder(cast(reduce(Statistic::Sum, bits, 1, false), word));
}

// The table has an entry for each int from the least value to the greatest, and a false one for all others.
Array byTable(const Array& source, const Array& values, const Extremes& ends)
{
    const cl::QueuePtr& queue = source.queue();
    const auto outside = static_cast<int64_t>(ends.span()) + 1;
    const auto entriesOf = [&](const Array& ints) { return distancesAbove(ints, ends.least.integer, outside); };
    const Array table =
        storedInOrder(full(queue, {outside / entriesOfWord + 1, entriesOfWord}, Number::of(int64_t{0}), &boolType()));
    const Array yes = scalar(queue, boolType(), Number::of(int64_t{1}));
    perform(addStep(boolType(), values.shape(), {Operation::Scatter, {entriesOf(values), yes, yes, table}}));
    const Array entries = entriesOf(source);
    if (outside <= maxUnpackedEntries || source.count() < outside || host::isSmall(*queue, source.count())) {
        return gather(table, entries);
    }
    const Array words =
        cast(gather(packed(table), withInteger(Operation::ShiftRight, entries, bitsOfPlace)), int64Type());
    const Array moved =
        addStep(Operation::ShiftRight, int64Type(), {words, withInteger(Operation::And, entries, entriesOfWord - 1)});
    return cast(withInteger(Operation::And, moved, 1), boolType());
}

bool suitsTable(const Array& source, const Array& values, uint64_t span)
{
    const cl::Queue& queue = *source.queue();
    const int64_t count = source.count() + values.count();
    return span < static_cast<uint64_t>(count * entriesPerElement) && span < queue.device()->maxBufferBytes / 2 &&
           (!host::isSmall(queue, count) || host::isSmall(queue, static_cast<int64_t>(span) + entriesOfWord + 1));
}

Array bySearching(const Array& source, const Array& values)
{
    const Array ascending = sorted(values, {false, true, false}).values;
    const Array places = withInteger(Operation::Minimum, countLess(ascending, source), values.count() - 1);
    return addStep(Operation::Equal, boolType(), {gather(ascending, places), source});
}

} // namespace

Array isClose(const Array& source, const Operand& other, const Tolerance& tolerance)
{
    const cl::QueuePtr& queue = source.queue();
    broadcast(source.shape(), other.shape(), "other");
    const cl::DType& own = other.isOfPhp() ? commonOfAll({{source}, other}, *queue->device()) : other.dtype();
    const Array target = cast(other, queue, own.isFloating() ? own : widestFloatOn(*queue->device()), "other");
    const auto withTarget = [&](Operation operation) {
        return binary(operation, {source}, {target}, "other", nullptr);
    };
    const Array scaled = withNumber(Operation::Multiply, unary(Operation::Abs, target), Number::of(tolerance.relative));
    const Array reach = withNumber(Operation::Add, scaled, Number::of(tolerance.absolute));
    const Array isNear = binary(Operation::LessEqual, {unary(Operation::Abs, withTarget(Operation::Subtract))}, {reach},
                                "other", nullptr);
    const Array matches = either(addStep(Operation::And, boolType(), {isNear, unary(Operation::IsFinite, target)}),
                                 withTarget(Operation::Equal));
    return tolerance.matchesNan
               ? either(matches, addStep(Operation::And, boolType(),
                                         {unary(Operation::IsNan, source), unary(Operation::IsNan, target)}))
               : matches;
}

Array isIn(const Array& source, const Operand& values)
{
    requireReal(source.dtype(), "array");
    requireReal(values.dtype(), "values");
    const Array candidates =
        source.count() != 0 && countOf(values.shape()) != 0 ? candidatesAmong(source, values) : Array();
    if (!candidates.node || candidates.count() == 0) {
        // It is computed from the source, whose errors it must have.
        return withInteger(Operation::And, cast(source, boolType()), 0);
    }
    if (candidates.count() <= maxCompared) {
        return byComparing(source, candidates);
    }
    if (!source.dtype().isFloating()) {
        if (const Extremes ends = extremesOf(candidates); suitsTable(source, candidates, ends.span())) {
            return byTable(source, candidates, ends);
        }
    }
    return bySearching(source, candidates);
}

} // namespace rindow::array
