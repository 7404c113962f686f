#pragma once

#include "array/operations/steps.hpp"
#include "support/function_ref.hpp"

// An array as a batch of matrices, which lie along its last two axes.
namespace rindow::linalg {

using array::Array;
using array::Layout;
using array::Operand;
using array::Operation;
using array::Shape;
using Arrays = std::vector<Array>;

struct Sizes {
    explicit Sizes(const Shape& shape)
        : batch(shape.part(0, shape.size() - 2)), rows(shape[shape.size() - 2]), columns(shape[shape.size() - 1])
    {
    }

    int64_t matrices() const { return countOf(batch); }
    int64_t shorter() const { return std::min(rows, columns); }
    int64_t longer() const { return std::max(rows, columns); }
    // Returns the shape of a result that has `each` for each matrix.
    Shape with(const Shape& each) const { return batch.replaced(batch.size(), batch.size(), each); }
    // Returns the rough cost of a factorisation that takes so many times n^3 for a square matrix.
    double flops(double ofCube) const
    {
        return ofCube * static_cast<double>(rows * columns) * static_cast<double>(shorter());
    }

    Shape batch;
    int64_t rows;
    int64_t columns;
};

// These refuse any other shape.
Sizes matricesOf(const Shape& shape, const char* parameter);
Sizes squaresOf(const Shape& shape, const char* parameter);

// Returns the batch that both broadcast to, and else refuses `b`.
Shape commonBatch(const Sizes& a, const Sizes& b);

const cl::DType& realOf(const cl::DType& dtype);
// Returns the dtype that LAPACK computes such an array in.
const cl::DType& factoredAs(const cl::DType& dtype, const cl::Device& device);

Array toFactor(const Array& a);

// The two sides of a x = b, in one dtype of LAPACK's. A vector `b` has become a column.
struct System {
    System(const cl::QueuePtr& queue, const Operand& left, const Operand& right);

    // Calls `solve`, unless there is nothing to solve. One matrix gets a whole batch of sides as one matrix.
    Array solvedBy(FunctionRef<Array(const Array& a, const Array& b, const Shape& batch)> solve) const;

    Array a;
    Array b;
    Shape batch;
    bool isVector;
};

// Returns where the element lies that has this index in C order.
int64_t positionOf(int64_t index, const Layout& layout);

// This and withAxesLast() take axes that array::distinctAxes() has given.
array::Axes otherAxes(const Array& source, const array::Axes& axes);

// Views.
Array withAxesLast(const Array& source, const array::Axes& axes);
Array matrixAt(const Array& matrices, int64_t index);
Array swapped(const Array& matrices);
Array block(const Array& matrices, int64_t firstRow, int64_t rows, int64_t firstColumn, int64_t columns);
Array withAxisAt(const Array& source, size_t axis);
Array forBatch(const Array& matrices, const Shape& batch);

// Returns a copy in C order, which is computed when it is needed.
Array inOrder(const Array& source);
Array filled(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape, int64_t number);
Array identities(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape);
// These follow NumPy's rules.
Array combined(Operation operation, const Array& left, const Array& right);
Array combined(Operation operation, const Array& left, double right);
Array product(const Array& left, const Array& right);

// Returns the same elements, stored unless they are, and throws what has gone wrong with them.
Array stored(const Array& source);

} // namespace rindow::linalg
