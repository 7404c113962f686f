#pragma once

#include "array/graph/node.hpp"

namespace rindow::array {

// Pending nodes, flattened for one kernel. Their form decides the code; numbers and memories are only arguments.
// The kernel names an element by three coordinates, x, y and z, each of which counts through some of the axes.
// The scheduler must have stored whatever cannot be fused.
class FusedExpression {
public:
    // The nth Scalar has the nth number. So it is for a Position and its pattern, a Memory and its storage, a check
    // and its origin, a Map and its callback, and an Argument.
    struct Step {
        Operation operation;
        cl::DTypeCode dtype;
        // The steps that are its operands are listed in `links`.
        uint16_t firstLink;
        uint16_t linkCount;
    };

    using Numbers = SmallVector<uint64_t, 16>;

    // How a position depends on one coordinate.
    enum class StrideKind : uint8_t {
        Zero,
        Unit,
        // The stride is a number.
        Constant,
        // There is a number for each of the coordinate's axes.
        PerAxis
    };
    // How memory is read. Its numbers are the offset, and then the strides of x, y and z.
    struct AccessPattern {
        uint8_t hasOffset;
        std::array<StrideKind, 3> strideKinds;
        // The stride of x if it is part of the code, or else 0.
        int8_t fixedStride = 0;
        // Where x is a multiple of four, so is the position, and three more elements follow it.
        uint8_t isInFours = 0;
    };

    explicit FusedExpression(const Array& root) : shape(root.shape()) { addRoot(root); }
    // The roots all have that shape. The kernel passes in the values of the `given` nodes.
    FusedExpression(const Shape& lengths, const std::vector<Array>& results, const std::vector<NodePtr>& given);
    // Returns a function of two Arguments, which has no coordinates.
    static FusedExpression ofTwo(const Array& root, const Array& left, const Array& right);

    // Returns the first of the axes before `end` that every pattern goes through with one stride.
    size_t firstEvenAxis(size_t end) const;
    // The same for the last axes. It is 0 if they have no more than `shortRow` elements.
    size_t firstAxisOfRows(int64_t shortRow) const;
    // Gives axes to the coordinates. Call one of these, once.
    void arrange(AxisRange x, AxisRange y, AxisRange z);
    void arrange(size_t firstOfY, size_t firstOfX)
    {
        arrange({firstOfX, shape.size()}, {firstOfY, firstOfX}, {0, firstOfY});
    }

    // True if the step is a Position, or reads a stored array at one.
    bool followsPattern(size_t step) const
    {
        const bool reads = steps[step].operation == Operation::Gather;
        return steps[reads ? links[steps[step].firstLink] : step].operation == Operation::Position;
    }
    const Layout& layoutOfPattern(size_t pattern) const { return layouts_[patternLayouts_[pattern]]; }
    const cl::DType& dtypeOf(size_t root) const { return cl::dtypeOf(steps[roots[root]].dtype); }
    // True if neighbours along x read neighbouring elements, or else only arrays that are broadcast.
    bool readsInOrder() const;
    // True if its arithmetic takes as long as an exp(), or longer.
    bool isCostly() const;
    // Lets the kernel compute positions in 32 bits if they are small, as a GPU wants. Returns whether they are.
    bool narrowPositions();
    // Lets a CPU's compiler vectorise along strides. For many elements, small strides of x become part of the
    // code, so that it loads whole vectors and shuffles them.
    void vectoriseStrides();
    // Lets a GPU load four neighbouring floats at once where they are aligned. The skeleton must ask for all four, in
    // a way that shows the compiler the two lowest bits of x.
    void readInFours();
    bool readsInFours() const;
    // Adds what tells its code from that of any other expression.
    void describeTo(std::string& key) const;

    Shape shape;
    // The Arguments come first, and each step comes after its operands.
    SmallVector<Step, 32> steps;
    SmallVector<uint16_t, 64> links;
    SmallVector<uint16_t, 8> roots;
    uint8_t givenCount = 0;
    // Without them it is not arranged, and the steps that follow a pattern are passed in, after the given values.
    bool hasCoordinates = true;
    // The kernel keeps the value of each root, and passes it to the later ones, which then need not compute it again.
    bool keepsRoots = false;
    bool hasNarrowPositions = false;
    bool vectorisesStrides = false;

    SmallVector<AccessPattern, 8> patterns;
    // The elements along each coordinate, and its axes where a pattern is PerAxis.
    std::array<int64_t, 3> lengths{1, 1, 1};
    std::array<uint8_t, 3> axisCounts{};
    // As bits: the scalars, then the lengths of those axes but the first, then the numbers of each pattern.
    Numbers numbers;
    size_t scalarCount = 0;
    SmallVector<Storage*, 8> storages;
    std::vector<Origin> origins;
    SmallVector<const Callback*, 2> callbacks;

private:
    struct Visit {
        const Node* node;
        // An index into layouts_.
        uint16_t layout;
        uint16_t step;
    };

    void addRoot(const Array& root);
    uint16_t visit(const Node& node, uint16_t layout);
    uint16_t visitPending(const Node& node, uint16_t layout);
    uint16_t addStep(Operation operation, const cl::DType& dtype, const uint16_t* operands = nullptr, size_t count = 0);
    uint16_t memoryOf(const Node& node);
    uint16_t positionIn(uint16_t layout);
    StrideKind addStrides(const Layout& axes, size_t coordinate, Numbers& strides);

    // Each layout in which a node is read, and that of each pattern.
    SmallVector<Layout, 3> layouts_;
    SmallVector<uint16_t, 8> patternLayouts_;
    SmallVector<Visit, 24> visits_;
    AxisRange axesOfX_{};
};

} // namespace rindow::array
