#pragma once

#include "array/host/blas.hpp"

namespace rindow::host {

// Writes a product on this thread, with its rows so many elements apart. The elements are float, double or uint64_t.
template <class Element>
void multiplyByLoops(const Matrix<Element>& left, const Matrix<Element>& right, Element* product,
                     int64_t productStride);

} // namespace rindow::host
