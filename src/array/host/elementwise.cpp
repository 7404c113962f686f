#include "array/host/elementwise.hpp"

#include "array/graph/parts.hpp"
#include "array/host/block_reader.hpp"
#include "array/host/copies.hpp"
#include "array/host/direct_steps.hpp"
#include "array/host/placement.hpp"

namespace rindow::host {
namespace {

void storeAll(BlockReader& values, size_t count, const cl::DType& dtype, char* elements)
{
    if (isLikeLanes(dtype)) {
        return values.readAll(count, elements);
    }
    const Loop narrow = narrowingLoop(dtype);
    for (size_t done = 0; done < count; done += values.maxCount()) {
        const size_t part = std::min(values.maxCount(), count - done);
        narrow(part, elements + done * dtype.size, values.next(part), nullptr, nullptr, nullptr);
    }
}

array::Storage storedFrom(BlockReader&& values, size_t count, const cl::DType& dtype)
{
    array::Storage result = array::Storage::onHost(count * dtype.size);
    storeAll(values, count, dtype, result.whole.data());
    values.reportTo(result.errors);
    return result;
}

array::Storage copyOf(const array::Array& original)
{
    array::Storage result = roomFor(*original.queue(), original.count(), original.dtype());
    Copies copies(*original.queue(), original.dtype(), result);
    copies.add(array::Layout::of(original.shape()), original);
    result.errors = copies.run();
    return result;
}

} // namespace

array::Storage computeElements(const array::Array& source)
{
    if (const std::optional<array::Array> original = originalOf(source)) {
        return copyOf(*original);
    }
    return storedFrom(BlockReader(source), static_cast<size_t>(source.count()), source.dtype());
}

array::Storage computeStep(const array::Node::Step& step, const cl::DType& dtype, int64_t count)
{
    if (step.operation == array::Operation::Cast && &step.operands[0].dtype() == &dtype) {
        return copyOf(step.operands[0]);
    }
    if (isDirectStep(step)) {
        return computeDirectStep(step, dtype, roomFor(*step.operands[0].queue(), count, dtype));
    }
    return storedFrom(BlockReader(step, dtype, count), static_cast<size_t>(count), dtype);
}

array::PendingErrors perform(const array::Array& writes)
{
    BlockReader steps(writes);
    const auto count = static_cast<size_t>(writes.count());
    for (size_t done = 0; done < count; done += steps.maxCount()) {
        steps.next(std::min(steps.maxCount(), count - done));
    }
    array::PendingErrors errors;
    steps.reportTo(errors);
    return errors;
}

array::Storage computeJoin(const array::Node& join)
{
    const array::Array all = storedIn(join.queue, join.dtype, join.shape, roomFor(*join.queue, join.count, join.dtype));
    array::PendingErrors errors;
    // The parts that are mere copies share the threads.
    Copies copies(*join.queue, join.dtype, *all.node->storage);
    forEachPart(join, [&](const array::Array& part, const array::Layout& place) {
        const std::optional<array::Array> original = originalOf(part);
        original ? copies.add(place, *original) : errors.add(writeElements(all.viewed(place), part), *join.queue);
    });
    errors.add(copies.run(), *join.queue);
    all.node->storage->errors = errors;
    return std::move(*all.node->storage);
}

array::PendingErrors writeElements(const array::Array& target, const array::Array& value)
{
    const cl::DType& dtype = target.dtype();
    if (const std::optional<array::Array> original = originalOf(value)) {
        Copies copies(*target.queue(), dtype, *target.node->storage);
        copies.add(target.layout, *original);
        return copies.run();
    }
    const auto count = static_cast<size_t>(target.count());
    BlockReader values(value);
    Elements elements{target.node->storage->writeOnHost(*target.queue()), static_cast<uint64_t>(target.node->count)};
    if (target.layout.isContiguous()) {
        storeAll(values, count, dtype, elements.data + target.layout.offset * dtype.size);
    } else {
        const size_t lanes = std::min(values.maxCount(), copiedLanes);
        const Loop scatter = scatterLoop(dtype);
        ViewReader positions(target.layout);
        const Scratch<int64_t> buffer(lanes);
        const Scratch<Flag> all(lanes);
        std::fill_n(all.data(), lanes, 1);
        for (size_t done = 0; done < count; done += lanes) {
            const size_t part = std::min(lanes, count - done);
            scatter(part, &elements, positions.next(part, buffer.data()), values.next(part), all.data(), nullptr);
        }
    }
    array::PendingErrors errors;
    values.reportTo(errors);
    return errors;
}

} // namespace rindow::host
