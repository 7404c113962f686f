#pragma once

#include "array/graph/node.hpp"

namespace rindow::array {

// An expression, flattened for one kernel. Its form decides the code; its numbers and memories are arguments.
// The kernel names an element by three coordinates, x, y and z, each of which counts through some of its axes.
class FusedExpression {
public:
    // OpenCL promises room for 128, and an algorithm has some of its own.
    static constexpr size_t maxParameters = 100;

    struct Step {
        Operation operation;
        cl::DTypeCode dtype;
        // In `links`, which has the steps that are its operands.
        uint16_t firstLink;
        uint16_t linkCount;
        // The place of its number, place, storage, origin or callback; else that of the node.
        uint16_t detail;
    };

    // How a position depends on one coordinate.
    enum class StrideKind : uint8_t {
        Zero,
        Unit,
        // By a number.
        Constant,
        // By a number for each of the coordinate's axes.
        PerAxis
    };
    // Its numbers are the offset, and then those of x, y and z.
    struct AccessPattern {
        uint8_t hasOffset;
        std::array<StrideKind, 3> strideKinds;
    };

    // Unless `blocker` is then set: that node must be stored first. `target` is the node that the kernel stores, if
    // any.
    FusedExpression(const Array& root, const Node* target);

    // The first of the last axes, which every place goes through evenly; or 0 if they have fewer than `least` elements.
    size_t firstAxisOfRows(int64_t least) const;
    // Gives the axes before `firstOfY` to z, and those from `firstOfX` on to x. Call it once.
    void arrange(size_t firstOfY, size_t firstOfX);
    // Adds what tells its code from that of any other.
    void describeTo(std::string& key) const;
    // Call it when the kernel has been queued. It waits for one that uses the memory of a Buffer.
    void noteQueued(const cl::Queue& queue) const;

    // Whether it is a function of two values, and not of coordinates.
    bool combines() const;
    // Whether neighbours along x read neighbouring elements, or the same one.
    bool readsInOrder() const;

    Node* blocker = nullptr;
    // The last one gives the result.
    std::vector<Step> steps;
    std::vector<uint16_t> links;
    std::vector<AccessPattern> patterns;
    // The elements along each coordinate, and its axes where a pace is ByAxis.
    std::array<int64_t, 3> lengths{1, 1, 1};
    std::array<uint8_t, 3> axisCounts{};
    // As bits. The scalars come first, then the lengths of those axes but the first, then the numbers of each place.
    std::vector<uint64_t> numbers;
    size_t scalarCount = 0;
    // The most that it adds to a kernel.
    size_t parameters = 0;
    std::vector<Storage*> storages;
    std::vector<Origin> origins;
    std::vector<const Callback*> callbacks;

private:
    struct Visit {
        Node* node;
        // In layouts_.
        uint16_t layout;
        uint16_t step;
    };

    uint16_t visit(Node& node, uint16_t layout, bool isWithinFused);
    uint16_t visitPending(Node& node, uint16_t layout, bool isWithinFused);
    bool mustBeStored(const Node& node, const Layout& layout, bool isWithinFused) const;
    uint16_t addStep(Operation operation, const cl::DType& dtype, size_t detail, const uint16_t* operands = nullptr,
                     size_t count = 0);
    // For a step with no operands, which is added once.
    uint16_t stepFor(Operation operation, const cl::DType& dtype, size_t detail);
    uint16_t memoryOf(const Node& node);
    uint16_t positionIn(uint16_t layout);
    StrideKind addStrides(const Layout& axes, size_t coordinate, std::vector<uint64_t>& strides);

    const Node* target_;
    Shape shape_;
    // Of all that is visited, and which of them each place is.
    std::vector<Layout> layouts_;
    std::vector<uint16_t> patternLayouts_;
    std::vector<Visit> visits_;
};

} // namespace rindow::array
