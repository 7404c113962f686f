#pragma once

#include "cl/memory/memory.hpp"

#include <vector>

// The arguments of a routine, in the groups and the order of CLBlast's C API. Every number counts elements.
namespace rindow::clblast {

// CLBlast's kernels index with ints, and round ranges up to whole work-groups.
constexpr size_t maxElements = 2'000'000'000;

// The codes of CBLAS and of clblast_c.h.
enum class Order : int { RowMajor = 101, ColMajor };
enum class Transpose : int { No = 111, Yes, Conjugate };
enum class Triangle : int { Upper = 121, Lower };
enum class Diagonal : int { NonUnit = 131, Unit };
enum class Side : int { Left = 141, Right };
enum class KernelMode : int { CrossCorrelation = 151, Convolution };

struct Scalar {
    double real;
    double imag;

    bool isZero() const { return real == 0 && imag == 0; }
};

// One for each batch, as elements of the call's dtype.
using Scalars = std::vector<char>;

// Adjacent elements.
struct Block {
    cl_mem memory;
    size_t offset;
};

// From the first element of an operand to just past its last, gaps included.
struct Extent {
    const cl::Memory* memory = nullptr;
    size_t begin = 0;
    size_t end = 0;
};

// A vector with its increment, or a matrix with its leading dimension.
struct Strided {
    cl_mem memory;
    size_t offset;
    size_t step;
    Extent extent{};
};

// One vector or matrix for each batch.
struct Batch {
    cl_mem memory;
    std::vector<size_t> offsets;
    size_t step;
    Extent extent{};
};

// How a vector or matrix lies in memory: lines of adjacent elements, one step apart.
struct Shape {
    size_t lines;
    size_t lineLength;

    static Shape ofVector(size_t length) { return {length, 1}; }
    // The matrix whose op() has these rows and columns.
    static Shape ofMatrix(Order order, size_t rows, size_t columns, Transpose transpose = Transpose::No)
    {
        const bool byRows = (order == Order::RowMajor) == (transpose == Transpose::No);
        return byRows ? Shape{rows, columns} : Shape{columns, rows};
    }
    // A square factor on one side of a matrix of these rows and columns.
    static Shape ofFactor(Side side, size_t rows, size_t columns)
    {
        return side == Side::Left ? Shape{rows, rows} : Shape{columns, columns};
    }

    // One past its last element.
    size_t end(size_t offset, size_t step) const
    {
        return cl::saturatingAdd(cl::saturatingAdd(offset, cl::saturatingMultiply(lines - 1, step)), lineLength);
    }
};

// What the gemm routines start with.
struct Product {
    Order order;
    Transpose transposeA;
    Transpose transposeB;
    size_t m;
    size_t n;
    size_t k;

    Shape shapeOfA() const { return Shape::ofMatrix(order, m, k, transposeA); }
    Shape shapeOfB() const { return Shape::ofMatrix(order, k, n, transposeB); }
    Shape shapeOfC() const { return Shape::ofMatrix(order, m, n); }
};

// What the routines on images start with.
struct Convolution {
    struct Axis {
        size_t pixels;
        size_t taps;
        size_t padding;
        size_t stride;
        size_t dilation;

        size_t padded() const { return pixels + 2 * padding; }
        size_t window() const { return dilation * (taps - 1) + 1; }
        size_t outputs() const { return (padded() - window()) / stride + 1; }
    };

    KernelMode mode;
    size_t channels;
    Axis y;
    Axis x;

    size_t imageSize() const { return cl::product({channels, y.pixels, x.pixels}); }
    size_t kernelSize() const { return cl::product({channels, y.taps, x.taps}); }
    size_t outputSize() const { return y.outputs() * x.outputs(); }
    size_t columnsSize() const { return cl::saturatingMultiply(kernelSize(), outputSize()); }
};

} // namespace rindow::clblast
