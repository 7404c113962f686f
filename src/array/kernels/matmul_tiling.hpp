#pragma once

#include "array/graph/node.hpp"
#include "array/kernels/definitions.hpp"

// How the results of a product of matrices are divided among groups or cores.
namespace rindow::kernels {

// The lengths of one product, or their size classes.
struct Sides {
    static Sides of(const array::Array& left, const array::Array& right);
    Sides sizeClasses() const;
    int64_t matrices() const { return std::max(lefts, rights); }

    int64_t lefts;
    int64_t rights;
    int64_t rows;
    int64_t columns;
    int64_t depth;
};

// It depends on the size classes alone.
struct Tiling {
    // The product computes in `dtype`, from elements of `given`.
    Tiling(const cl::Device& device, const Sides& sides, const cl::DType& given, const cl::DType& dtype);

    int64_t tilesOf(const Sides& sides) const;
    int64_t splitDepthOf(const Sides& sides) const;
    // Returns the elements of the packed left and right side, as floats, since they could overflow an int.
    std::pair<double, double> packedOf(const Sides& sides) const;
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
    // Packing pays where each side is read for many tiles.
    bool prefersPacking = true;
    int64_t items = 1;
    int64_t height = 0;
    int64_t width = 0;
    int64_t rowsOfItem = 0;
    int64_t columnsOfItem = 0;
    // In words.
    int64_t step = 0;

private:
    void fitToGroups(const Sides& sizes, const cl::DType& given);
    void fitToCores();
    bool fillsUnits(int64_t groups) const;
};

} // namespace rindow::kernels
