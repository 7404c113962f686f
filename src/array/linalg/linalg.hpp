#pragma once

#include "array/linalg/matrices.hpp"

#include <variant>

// The methods of LinAlg, with NumPy's dtypes, shapes and refusals.
namespace rindow::linalg {

Array solve(const cl::QueuePtr& queue, const Operand& a, const Operand& b);
Array inverse(const Array& a);
Array determinant(const Array& a);
Arrays signAndLogDeterminant(const Array& a);
Array cholesky(const Array& a, bool isUpper);
// Returns P, L and U. With `asIndexes`, P is the column of the 1 in each of its rows.
Arrays lu(const Array& a, bool asIndexes);

// Without vectors, each of the next three returns the values first, and what follows means nothing.
Arrays eigh(const Array& a, bool withVectors);
Arrays eig(const Array& a, bool withVectors);
Arrays svd(const Array& a, bool isFull, bool withVectors);
Arrays qr(const Array& a, bool isFull);
// `cutoff` is a share of the greatest singular value.
Array leastSquares(const cl::QueuePtr& queue, const Operand& a, const Operand& b, std::optional<double> cutoff);
Array pseudoInverse(const Array& a, std::optional<double> cutoff);
Array matrixRank(const Array& a, std::optional<double> tolerance, std::optional<double> cutoff);

enum class NamedNorm : uint8_t { Usual, Frobenius, Nuclear };
// Two axes are those of matrices, unless `isOfVectors`. Without axes it takes all.
Array norm(const Array& a, std::variant<NamedNorm, double> order, const std::optional<array::Axes>& axes,
           bool keepsAxes, bool isOfVectors);

Array matrixPower(const Array& a, int64_t exponent);
// The arrays of these three have one dtype.
Array cross(const Array& a, const Array& b, int64_t axis);
Array outer(const Array& a, const Array& b);
Array tensordot(const Array& a, const Array& b, const array::Axes& ofA, const array::Axes& ofB);

} // namespace rindow::linalg
