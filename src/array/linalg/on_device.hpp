#pragma once

#include "array/linalg/matrices.hpp"

// What a device does better than LAPACK. The arrays are not empty. Each function gives nothing if the sizes or the
// dtype do not suit it, or if it meets a number that is not safe, such as a pivot of 0. LAPACK then does the work, and
// so it alone decides what is refused. Their results are those of their namesakes in on_host.hpp.
namespace rindow::linalg::on_device {

// For many small matrices.
std::optional<Array> solveEach(const Array& a, const Array* b, const Shape& batch);
std::optional<Arrays> determinantOfEach(const Array& a, bool asLogarithms);
std::optional<Array> choleskyOfEach(const Array& a);

// For one large matrix on a GPU, by panels and products.
std::optional<Array> solveInBlocks(const Array& a, const Array* b);
std::optional<Arrays> determinantInBlocks(const Array& a, bool asLogarithms);
std::optional<Arrays> luInBlocks(const Array& a);
std::optional<Array> choleskyInBlocks(const Array& a);

// For one large matrix on a GPU with float64.
std::optional<Arrays> eighByBisection(const Array& a, bool withVectors);

// For one tall matrix of float64, by products.
std::optional<Array> tallLeastSquares(const Array& a, const Array& b, double cutoff);

} // namespace rindow::linalg::on_device
