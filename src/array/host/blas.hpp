#pragma once

#include <cstdint>

namespace rindow::host {

// A matrix in memory. The strides are in elements.
template <class Element>
struct Matrix {
    const Element& at(int64_t row, int64_t column) const { return first[row * rowStride + column * columnStride]; }
    Matrix transposed() const { return {first, columns, rows, columnStride, rowStride}; }

    const Element* first;
    int64_t rows;
    int64_t columns;
    int64_t rowStride;
    int64_t columnStride;
};

// These write the product in C order, with OpenBLAS, which they open at first use. They return false if there is none,
// or if it cannot take those strides.
bool multiplyWithBlas(const Matrix<float>& left, const Matrix<float>& right, float* product);
bool multiplyWithBlas(const Matrix<double>& left, const Matrix<double>& right, double* product);

} // namespace rindow::host
