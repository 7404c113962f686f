#pragma once

#include "array/schedule/plan.hpp"

namespace rindow::schedule {

// Where a kernel reads a node.
struct Use {
    // An index into Draft::regions.
    uint32_t region;
    // An index into Draft::layouts, for one over the region's shape. There is none if the node is read at computed
    // positions.
    std::optional<uint32_t> layout;
};
using Uses = SmallVector<Use, 4>;

// The nodes that become one FusedExpression.
struct Region {
    enum class Role : uint8_t {
        // The kernel's elements, or the terms of its reductions.
        Elements,
        // What follows its reductions.
        Results,
        // A side of a product, a part of a join, or what the caller fuses. Only elementwise nodes can be in it.
        Operand
    };

    // True if it has room for one more node with so many operands, and such a callback.
    bool hasRoomFor(size_t operands, const array::Callback* callback) const;

    uint32_t kernel;
    Role role;
    size_t steps = 0;
    // The distinct nodes that it reads, and that are not known to be in it.
    size_t inputs = 0;
    size_t tableBytes = 0;
    double cost = 0;
};

// A plan while it is made. Readers are placed before their operands, so a kernel with a greater index runs earlier.
// Kernel 0 stands for the caller's own.
class Draft {
public:
    Draft();

    uint32_t addLayout(const array::Layout& layout);
    uint32_t addRegion(uint32_t kernel, Region::Role role);
    // Adds a kernel that stores the node for those uses, and returns how that kernel reads it.
    Use addKernel(Output output, const Uses& uses);

    // These try to compute a node in the earliest kernel that uses it. `isNeededLater` says that it outlives the plan.
    // The first returns how that kernel then reads the terms, and the second that kernel.
    std::optional<Use> fuseReduction(const array::NodePtr& reduction, const Uses& uses, bool isNeededLater);
    std::optional<uint32_t> fuseMatmul(const array::NodePtr& matmul, const Uses& uses, bool isNeededLater);
    // True if the earliest kernel that uses a node could compute it once for each row of that length.
    bool isReadPerRow(const array::Node& node, int64_t rowLength, const Uses& uses) const;

    // Lets reductions of the same shape share a kernel, and returns the kernels in their order.
    Plan finish();

    SmallVector<Region, 4> regions;
    SmallVector<array::Layout, 4> layouts;

private:
    struct Kernel : PlannedKernel {
        uint32_t elementRegion = 0;
        std::optional<uint32_t> resultRegion;
        // The earliest kernel that reads what it stores.
        uint32_t firstReader = 0;
        bool mayFail = false;
        bool isMerged = false;
    };

    bool isInOrder(const Use& use, const array::Node& node) const;
    bool isByRow(const Use& use, size_t first) const;
    uint32_t earliestOf(const Uses& uses) const;
    template <class Test>
    bool allUsesIn(uint32_t kernel, const Uses& uses, const Test& test) const;
    std::optional<size_t> firstAxisOfRows(const Kernel& kernel, const array::Node& perRow, int64_t length,
                                          const Uses& uses) const;
    bool hasRoomForReduction(const Kernel& kernel, const array::Node& reduction) const;
    void noteReaders(uint32_t kernel, const Uses& uses);
    bool canMerge(uint32_t later, uint32_t earlier) const;

    std::vector<Kernel> kernels_;
};

} // namespace rindow::schedule
