#include "array/kernels/elementwise.hpp"

#include "array/kernels/fused_launch.hpp"
#include "cl/drivers/workarounds.hpp"

namespace rindow::kernels {
namespace {

using array::Operation;

constexpr Skeleton elementwiseSkeleton{
    "elementwise",
#include "array/kernels/elementwise.cl"
};

// Such a row is not worth a group of its own, so there a kernel finds the row of each element by dividing.
constexpr int64_t shortGpuRow = 128;
// Larger expressions are bound by arithmetic, and would only take longer to compile.
constexpr size_t maxStepsByFours = 96;

// `dtype` is that of `result`, or null if the expression only writes.
void launchElementwise(const array::Array& root, const cl::DType* dtype, array::Storage& result)
{
    const cl::Device& device = *root.queue()->device();
    const bool inGroups = worksInGroups(device);
    array::FusedExpression expression(root);
    expression.arrange(0, expression.firstAxisOfRows(inGroups ? shortGpuRow : 1));
    const auto [columns, rows, unused] = expression.lengths;
    const bool isByFours = inGroups && dtype != nullptr && rows == 1 && expression.readsInOrder() &&
                           expression.callbacks.size() <= 1 && expression.steps.size() <= maxStepsByFours &&
                           (expression.callbacks.empty() || !device.needs(cl::Workaround::CutsLoops));
    Definitions definitions;
    if (dtype != nullptr) {
        definitions.defineType("RESULT", *dtype).defineIf(isByFours, "BY_FOURS");
    }
    FusedLaunch launch(*root.queue(), elementwiseSkeleton, definitions);
    launch.fuse(Slot::Element, &expression).add("long columns", columns);
    if (dtype != nullptr) {
        launch.add("global RESULT* restrict result", result.memory);
    }
    if (isByFours) {
        launch.run(divideUp(columns, 4 * groupItemsOn(device)), result.errors);
    } else if (inGroups) {
        const int64_t groupsInRow = divideUp(columns, groupItemsOn(device));
        launch.add("long groupsInRow", groupsInRow).run(groupsInRow * rows, result.errors);
    } else {
        const int64_t count = columns * rows;
        const int64_t run = roundUp(batchOn(device, count, 1), minCpuRun);
        launch.add("long count", count).add("long run", run).run(divideUp(count, run), result.errors);
    }
}

// Returns the Scalar that all its elements are, or null.
const array::Node* constantOf(const array::Node& node)
{
    const array::Node& source = node.step.operation == Operation::Cast ? *node.step.operands[0].node : node;
    return source.step.operation == Operation::Scalar && &source.dtype == &node.dtype ? &source : nullptr;
}

// Sets `count` elements from `first` on with no kernel, if the value and the driver allow that.
bool tryFill(const cl::MemoryPtr& memory, int64_t first, int64_t count, const array::Node& value)
{
    const array::Node* scalar = constantOf(value);
    const size_t size = value.dtype.size;
    cl::Queue& queue = *value.queue;
    if (scalar == nullptr ||
        ((first + count) * size > INT32_MAX && queue.device()->needs(cl::Workaround::FarFillsByCopy))) {
        return false;
    }
    if (DryRun::current == nullptr) {
        const auto& call = cl::api.clEnqueueFillBuffer;
        queue.throttle(0);
        queue.submit({call.name, {}}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
            call(queue.handle(), memory->handle(), &scalar->step.get<array::ScalarBits>().bits, size,
                 static_cast<size_t>(first) * size, static_cast<size_t>(count) * size, waitCount, waits, event);
        });
    }
    return true;
}

// The same for a stored value that lies in order. A true in a Buffer may be any byte, so bools take a kernel.
bool tryCopy(const array::Array& target, const array::Array& value)
{
    array::Storage* from = value.node->storage.get();
    if (from == nullptr || !value.layout.isContiguous() || &value.dtype() == &array::boolType()) {
        return false;
    }
    if (DryRun::current == nullptr) {
        const auto& call = cl::api.clEnqueueCopyBuffer;
        cl::Queue& queue = *target.queue();
        const auto bytesOf = [&](int64_t elements) { return static_cast<size_t>(elements) * value.dtype().size; };
        cl_mem source = from->readOnDevice(queue)->handle();
        cl_mem destination = target.node->storage->memory->handle();
        queue.throttle(0);
        queue.submit({call.name, {}}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
            call(queue.handle(), source, destination, bytesOf(value.layout.offset), bytesOf(target.layout.offset),
                 bytesOf(value.count()), waitCount, waits, event);
        });
        from->awaitIfShared(queue);
    }
    return true;
}

} // namespace

array::Storage computeElements(const array::Array& source)
{
    array::Storage result{allocateOn(*source.queue(), source.count(), source.dtype())};
    if (!tryFill(result.memory, 0, source.count(), *source.node)) {
        launchElementwise(source, &source.dtype(), result);
    }
    return result;
}

array::PendingErrors perform(const array::Array& writes)
{
    writes.node->step.operands.back().node->storage->writeOnDevice(*writes.queue());
    array::Storage nothing;
    launchElementwise(writes, nullptr, nothing);
    return nothing.errors;
}

array::PendingErrors writeElements(const array::Array& target, const array::Array& value)
{
    const cl::QueuePtr& queue = target.queue();
    array::Storage& storage = *target.node->storage;
    const cl::MemoryPtr& memory = storage.writeOnDevice(*queue);
    if (target.layout.isContiguous() &&
        (tryFill(memory, target.layout.offset, target.count(), *value.node) || tryCopy(target, value))) {
        array::PendingErrors errors = value.node->storage ? value.node->storage->errors : array::PendingErrors();
        storage.awaitIfShared(*queue);
        return errors;
    }
    const auto make = [&queue](const cl::DType& dtype, const array::Shape& shape, array::Node::Step step) {
        return array::Array::of(std::make_shared<array::Node>(queue, dtype, shape, std::move(step)));
    };
    const array::Array always = make(array::boolType(), {}, {Operation::Scalar, {}, array::ScalarBits{1}});
    return perform(make(target.dtype(), target.shape(),
                        {Operation::Scatter, {positionsOf(queue, target.layout), value, always, target}}));
}

} // namespace rindow::kernels
