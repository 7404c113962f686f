#include "array/kernels/elementwise.hpp"

#include "array/kernels/fused_launch.hpp"
#include "array/graph/replay.hpp"
#include "cl/drivers/workarounds.hpp"

namespace rindow::kernels {
namespace {

using array::Operation;

constexpr Skeleton elementwiseSkeleton{
    "elementwise",
#include "array/kernels/elementwise.cl"
};

// Shorter rows are not worth a group or a loop each, so there a kernel finds the row of each element by dividing.
constexpr int64_t minGpuColumns = 128;
constexpr int64_t minCpuColumns = 3;
// Larger expressions are bound by arithmetic, and would only take longer to compile.
constexpr size_t maxStepsByFours = 96;

void runEach(array::Node& node, const cl::MemoryPtr& result, array::FusedExpression& expression, array::PendingErrors& errors)
{
    const cl::Device& device = *node.queue->device();
    const bool inGroups = worksInGroups(device);
    expression.arrange(0, expression.firstAxisOfRows(inGroups ? minGpuColumns : minCpuColumns));
    const auto [columns, rows, unused] = expression.lengths;
    const bool isByFours = inGroups && result && rows == 1 && expression.readsInOrder() && expression.callbacks.size() <= 1 &&
                           expression.steps.size() <= maxStepsByFours &&
                           (expression.callbacks.empty() || !device.needs(cl::Workaround::CutsLoops));
    const std::string definitions =
        result ? defineType("RESULT", node.dtype) + (isByFours ? "#define BY_FOURS\n" : "") : "";
    FusedLaunch launch(*node.queue, elementwiseSkeleton, definitions, &expression);
    (result ? launch.add(result) : launch).add(columns);
    if (isByFours) {
        launch.run(divideUp(columns, 4 * groupItemsOn(device)), errors);
    } else if (inGroups) {
        const int64_t groupsInRow = divideUp(columns, groupItemsOn(device));
        launch.add(groupsInRow).run(groupsInRow * rows, errors);
    } else {
        const int64_t run = roundUp(batchOn(device, node.count, 1), minCpuRun);
        launch.add(node.count).add(run).run(divideUp(node.count, run), errors);
    }
}

// Null unless all its elements are one Scalar's.
const array::Node* fillOf(const array::Node& node)
{
    const array::Node* operand = node.step.operation == Operation::Cast ? node.step.operands[0].node.get() : nullptr;
    return operand != nullptr && operand->step.operation == Operation::Scalar && &operand->dtype == &node.dtype
               ? operand
               : nullptr;
}

} // namespace

array::FusedExpression fuse(const array::Array& root, const array::Node* target, const array::FusedExpression* beside)
{
    for (;;) {
        array::FusedExpression expression(root, target);
        const bool isCrowded =
            beside != nullptr && expression.parameters + beside->parameters > array::FusedExpression::maxParameters;
        if (expression.blocker == nullptr && !(isCrowded && root.node->isPending())) {
            return expression;
        }
        evaluate(expression.blocker != nullptr ? *expression.blocker : *root.node);
    }
}

std::pair<array::FusedExpression, array::FusedExpression> fuseBoth(const array::Array& one, const array::Array& other)
{
    for (;;) {
        std::pair both{array::FusedExpression(one, nullptr), array::FusedExpression(other, nullptr)};
        array::Node* blocker = both.first.blocker != nullptr ? both.first.blocker : both.second.blocker;
        if (blocker == nullptr && both.first.parameters + both.second.parameters > array::FusedExpression::maxParameters) {
            blocker = array::heaviestOf({one, other});
        }
        if (blocker == nullptr) {
            return both;
        }
        evaluate(*blocker);
    }
}

std::string fetch(const array::Array& ready)
{
    const auto& call = cl::api.clEnqueueReadBuffer;
    const size_t size = ready.dtype().size;
    std::string bytes(static_cast<size_t>(ready.count()) * size, '\0');
    ready.queue()->submit({call.name, {}, true}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        call(ready.queue()->handle(), ready.node->storage->memory->handle(), cl_bool{CL_TRUE},
             static_cast<size_t>(ready.layout.offset) * size, bytes.size(), bytes.data(), waitCount, waits, event);
    });
    ready.node->storage->errors.raise();
    return bytes;
}

void evaluate(array::Node& node)
{
    if (node.storage) {
        return;
    }
    const array::Array whole = array::Array::of(node.shared_from_this());
    array::Storage computed{allocateOn(*node.queue, node.count, node.dtype)};
    if (const array::Node* scalar = fillOf(node);
        scalar != nullptr && node.count != 0 && canFillUpTo(node.count, node.dtype)) {
        fill(*computed.memory, 0, node.count, *scalar);
    } else if (node.count != 0) {
        array::FusedExpression expression = fuse(whole, &node);
        runEach(node, computed.memory, expression, computed.errors);
    }
    array::Replay::keepFor(node, computed.errors);
    node.store(std::move(computed));
}

array::PendingErrors perform(array::Node& node)
{
    array::FusedExpression expression = fuse(array::Array::of(node.shared_from_this()), &node);
    array::PendingErrors errors;
    runEach(node, nullptr, expression, errors);
    return errors;
}

bool canFillUpTo(int64_t end, const cl::DType& dtype)
{
    return end * dtype.size <= INT32_MAX;
}

void fill(const cl::Memory& memory, int64_t first, int64_t count, const array::Node& scalar)
{
    const auto& call = cl::api.clEnqueueFillBuffer;
    const size_t size = scalar.dtype.size;
    scalar.queue->submit({call.name, {}}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        call(scalar.queue->handle(), memory.handle(), &scalar.step.detail, size, static_cast<size_t>(first) * size,
             static_cast<size_t>(count) * size, waitCount, waits, event);
    });
}

} // namespace rindow::kernels
