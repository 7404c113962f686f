#pragma once

#include "array/linalg/matrices.hpp"

// LAPACK's factorisations, for each matrix of a batch. The arrays are not empty, and have one of its four dtypes.
namespace rindow::linalg::on_host {

// Without `b` it inverts. Both are broadcast to `batch`.
Array solve(const Array& a, const Array* b, const Shape& batch);
// Returns the determinants, or else their signs and the logarithms of their magnitudes.
Arrays determinants(const Array& a, bool asLogarithms);
// The same for a triangular matrix with that diagonal, which is a row.
Arrays productOfRow(const Array& row, bool asLogarithms);
// Returns for each row of `a` the row of L that it has become, then L and U.
Arrays lu(const Array& a);
Array cholesky(const Array& a);

Arrays qr(const Array& a, bool isFull);
// These three return the values first, and then any vectors.
Arrays eigh(const Array& a, bool withVectors);
Arrays eig(const Array& a, bool withVectors);
Arrays svd(const Array& a, bool isFull, bool withVectors);
// Singular values up to `cutoff` times the greatest count as 0.
Array lstsq(const Array& a, const Array& b, const Shape& batch, double cutoff);

} // namespace rindow::linalg::on_host
