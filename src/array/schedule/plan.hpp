#pragma once

#include "array/graph/node.hpp"

// Which kernels compute a graph. A plan depends on the device, and on the graph: its size classes, and which of its
// nodes are held, are a loop's state or may fail.
namespace rindow::schedule {

// Why a node is stored, and not computed wherever it is read.
enum class Reason : uint8_t {
    Requested,
    // A reduction, a product or a join that no reader's kernel can compute, or that is needed beyond that kernel.
    Collective,
    // Something reads it at computed positions.
    Indexed,
    // A view leaves out elements, whose errors must not go unseen.
    MayFail,
    // Strides cannot express how its operands would be read.
    Reshaped,
    // Its reader's kernel has enough steps, arrays or constants already.
    TooLarge,
    // The next round of a loop is computed from it.
    LoopState,
    // It is costly, and the program can ask for it again.
    Shared,
    // Computing each element as often as it is read would cost more.
    Repeated
};

struct Output {
    array::NodePtr node;
    Reason reason;
};

// One kernel, with the passes that belong to its skeleton, such as packing or the merging of partial sums.
struct PlannedKernel {
    enum class Kind : uint8_t {
        // It computes `elements`, from the elements of `matmul` if that is set.
        Elementwise,
        // It computes the reductions side by side, from the elements of `matmul` if that is set, and then the
        // `results`.
        Reduce,
        // It computes the reductions of each row in turn, and then the row's `results` and any `elements`.
        Rows,
        // It computes each part of `elements` into its place: those of a Join, or those of complex numbers.
        Join
    };

    Kind kind = Kind::Elementwise;
    // The elements that it goes through, and the axes that it reduces.
    array::Shape shape;
    array::AxisRange axes;
    array::NodePtr matmul;
    // Each depends only on those before it.
    std::vector<array::NodePtr> reductions;
    // It has an element for each of `shape`.
    std::optional<Output> elements;
    // Each has an element for each result of the reductions.
    array::Shape resultShape;
    std::vector<Output> results;
};

// In the order in which they run.
using Plan = std::vector<PlannedKernel>;

} // namespace rindow::schedule
