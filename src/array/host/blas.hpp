#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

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

template <class Element>
Matrix<Element> rowsOf(Matrix<Element> matrix, int64_t first, int64_t most)
{
    return {&matrix.at(first, 0), std::min(most, matrix.rows - first), matrix.columns, matrix.rowStride,
            matrix.columnStride};
}

template <class Element>
Matrix<Element> columnsOf(const Matrix<Element>& matrix, int64_t first, int64_t most)
{
    return rowsOf(matrix.transposed(), first, most).transposed();
}

// OpenBLAS maps a buffer for each thread that runs its code, and tries for ever if it cannot. So we try first.
bool hasRoomForBlas(size_t threads);
constexpr const char* noRoomForBlas = "OpenBLAS needs 140 MiB of address space for each thread, which this process "
                                      "lacks; raise its limit, or set OPENBLAS_NUM_THREADS=1";
// Opens the library of rindow_opencl.blas_library at first use. If it returns null, `reason` says why.
void* findInBlas(const char* name, std::string& reason);

// These write the product in C order, with OpenBLAS, which they open at first use. They return false if there is none,
// or if it cannot take those strides.
bool multiplyWithBlas(const Matrix<float>& left, const Matrix<float>& right, float* product);
bool multiplyWithBlas(const Matrix<double>& left, const Matrix<double>& right, double* product);

} // namespace rindow::host
