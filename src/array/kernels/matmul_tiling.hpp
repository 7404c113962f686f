#pragma once

#include "array/graph/fused_expression.hpp"
#include "array/kernels/definitions.hpp"

// How the results of a product of matrices are divided among groups or cores.
namespace rindow::kernels {

// For size classes. A result with so short a side is thin.
constexpr int64_t thinSide = 4;
constexpr int64_t packedWordsOfItem = 4;

// It goes along the depth with x, along the lines with y, and through the matrices with z.
array::FusedExpression expressionOfSide(const array::Array& side);
// True if the kernel that multiplies may compute that side itself.
bool isCheapToRepeat(const array::FusedExpression& side);

// How a GPU reads the two.
Definitions definitionsOfSides(const array::FusedExpression& left, const array::FusedExpression& right);

// The lengths of one product, or their size classes.
struct Sides {
    static Sides of(const array::Array& left, const array::Array& right);
    static Sides of(const array::Node& matmul);
    Sides sizeClasses() const;
    int64_t matrices() const { return std::max(lefts, rights); }
    double products() const;
    // True for the size classes of a deep product whose result is too small to occupy a group.
    bool suitsSlices() const;
    // True for the size classes of a symmetric product of which a GPU had better compute half.
    bool suitsMirroring() const;

    int64_t lefts;
    int64_t rights;
    int64_t rows;
    int64_t columns;
    int64_t depth;
    // Neighbouring columns are neighbours in memory.
    bool isRightAcross;
    // The two sides are the same.
    bool isSymmetric = false;
    // A GPU leaves out the tiles below the diagonal, whose results are unspecified.
    bool isUpperOnly = false;
};

// It depends on the size classes alone.
struct Tiling {
    // The product computes in `dtype`, from elements of `given`.
    Tiling(const cl::Device& on, const Sides& sides, const cl::DType& given, const cl::DType& dtype);

    int64_t tilesOf(const Sides& sides) const;
    int64_t splitDepthOf(const Sides& sides) const;
    // Returns the elements of the packed left and right side, as floats, since they could overflow an int.
    std::pair<double, double> packedOf(const Sides& sides) const;
    // The words of a side that a GPU packs, as [matrices, panels, depth, lines].
    array::Shape panelsOf(const array::FusedExpression& side, int64_t linesOfPanel) const;
    // What every kernel of the product needs.
    Definitions wordDefinitions() const;
    // What the one that multiplies needs besides.
    Definitions tileDefinitions(bool isPacked) const;

    const cl::Device& device;
    const cl::DType& value;
    // A panel holds words. Tensor cores take two float16 in each.
    const cl::DType* word;
    int64_t inWord = 1;
    bool usesTensorCores = false;
    // Hopper's, which have a skeleton of their own.
    bool usesWarpgroups = false;
    // Packing pays where each side is read for many tiles.
    bool prefersPacking = true;
    int64_t items = 1;
    // A group has so many copies of its tile, which share out each step.
    int64_t slices = 1;
    int64_t height = 0;
    int64_t width = 0;
    int64_t rowsOfItem = 0;
    int64_t columnsOfItem = 0;
    // The elements in a vector of a CPU.
    int64_t vector = 0;
    // In words.
    int64_t step = 0;

private:
    void fitToGroups(const Sides& sizes, const cl::DType& given);
    void fitToSlices(const Sides& sizes);
    bool fitToWarpgroups(const Sides& sizes, bool isOfHalves);
    void fitToCores(const Sides& sizes);
    void shrinkToGroup();
    // Until two steps fit local memory.
    void shortenStep();
    bool fillsUnits(int64_t groups) const;
};

} // namespace rindow::kernels
