#include "array/host/matmul.hpp"

#include "array/host/blas.hpp"
#include "array/host/block_reader.hpp"

#include <cmath>
#include <numeric>

namespace rindow::host {
namespace {

// With less work, or a thinner product, the call of a BLAS and its packing cost more than they gain.
constexpr int64_t minWorkForBlas = 1 << 17;
constexpr int64_t minSideForBlas = 16;
// Rounding errors pile up within so many terms, and over the blocks.
constexpr int64_t depthBlock = 256;
constexpr int64_t vectorBytes = 32;

template <bool Fuses, class Element>
Element multiplyAdd(Element a, Element b, Element sum)
{
    if constexpr (Fuses && std::is_floating_point_v<Element>) {
        return std::fma(a, b, sum);
    } else {
        return a * b + sum;
    }
}

// Adds to a tile of the product, whose sums stay in registers. The right side's rows lie in order.
template <bool Fuses, int64_t Rows, int64_t Columns, class Element>
void addTile(const Matrix<Element>& left, const Matrix<Element>& right, Element* product, int64_t productStride,
             int64_t columns)
{
    Element sums[Rows][Columns] = {};
    for (int64_t term = 0; term < left.columns; ++term) {
        const Element* across = &right.at(term, 0);
        RINDOW_UNROLLED
        for (int64_t row = 0; row < Rows; ++row) {
            const Element factor = left.at(row, term);
            RINDOW_UNROLLED
            for (int64_t column = 0; column < Columns; ++column) {
                sums[row][column] = multiplyAdd<Fuses>(factor, across[column], sums[row][column]);
            }
        }
    }
    for (int64_t row = 0; row < Rows; ++row) {
        RINDOW_VECTORISED
        for (int64_t column = 0; column < columns; ++column) {
            product[row * productStride + column] += sums[row][column];
        }
    }
}

// Adds a strip of the product's columns, for one block of the depth.
template <bool Fuses, int64_t Rows, int64_t Columns, class Element>
void addStrip(const Matrix<Element>& left, Matrix<Element> right, Element* product, int64_t productStride,
              Element* packed)
{
    const int64_t columns = right.columns;
    if (right.columnStride != 1 || columns < Columns || left.rows > 4 * Rows) {
        std::fill_n(packed, columns < Columns ? right.rows * Columns : 0, 0);
        if (right.columnStride == 1 && columns == Columns) {
            for (int64_t term = 0; term < right.rows; ++term) {
                std::copy_n(&right.at(term, 0), Columns, packed + term * Columns);
            }
        } else {
            for (int64_t column = 0; column < columns; ++column) {
                for (int64_t term = 0; term < right.rows; ++term) {
                    packed[term * Columns + column] = right.at(term, column);
                }
            }
        }
        right = {packed, right.rows, Columns, Columns, 1};
    }
    for (int64_t row = 0; row < left.rows;) {
        const Matrix<Element> rows{&left.at(row, 0), Rows, left.columns, left.rowStride, left.columnStride};
        const bool isWhole = row + Rows <= left.rows;
        isWhole ? addTile<Fuses, Rows, Columns>(rows, right, product + row * productStride, productStride, columns)
                : addTile<Fuses, 1, Columns>(rows, right, product + row * productStride, productStride, columns);
        row += isWhole ? Rows : 1;
    }
}

// Both vectors lie in order.
template <bool Fuses, class Element>
Element dotProduct(const Element* one, const Element* other, int64_t count)
{
    constexpr int64_t parts = 4 * vectorBytes / sizeof(Element);
    Element total = 0;
    int64_t done = 0;
    while (count - done >= parts) {
        Element sums[parts] = {};
        for (const int64_t end = std::min(count, done + depthBlock * parts); end - done >= parts; done += parts) {
            RINDOW_UNROLLED
            for (int64_t at = 0; at < parts; ++at) {
                sums[at] = multiplyAdd<Fuses>(one[done + at], other[done + at], sums[at]);
            }
        }
        RINDOW_UNROLLED
        for (int64_t half = parts / 2; half != 0; half /= 2) {
            RINDOW_UNROLLED
            for (int64_t at = 0; at < half; ++at) {
                sums[at] += sums[half + at];
            }
        }
        total += sums[0];
    }
    Element rest = 0;
    for (; done < count; ++done) {
        rest = multiplyAdd<Fuses>(one[done], other[done], rest);
    }
    return total + rest;
}

template <bool Fuses, class Element>
void multiplyByLoops(const Matrix<Element>& left, const Matrix<Element>& right, Element* product)
{
    constexpr int64_t tileColumns = 2 * vectorBytes / sizeof(Element);
    constexpr int64_t wideColumns = 4 * tileColumns;
    const int64_t depth = left.columns;
    const int64_t columns = right.columns;
    const bool isTiny = left.rows * columns * depth <= 128;
    if (left.columnStride == 1 && right.rowStride == 1 && (isTiny || std::min(left.rows, columns) <= 2)) {
        for (int64_t row = 0; row < left.rows; ++row) {
            for (int64_t column = 0; column < columns; ++column) {
                *product++ = dotProduct<Fuses>(&left.at(row, 0), &right.at(0, column), depth);
            }
        }
        return;
    }
    std::fill_n(product, left.rows * columns, 0);
    if (isTiny) {
        for (int64_t row = 0; row < left.rows; ++row, product += columns) {
            for (int64_t term = 0; term < depth; ++term) {
                for (int64_t column = 0; column < columns; ++column) {
                    product[column] = multiplyAdd<Fuses>(left.at(row, term), right.at(term, column), product[column]);
                }
            }
        }
        return;
    }
    // A lone row reads each element of the right side once, so it keeps to few of that side's rows at a time.
    const int64_t block = left.rows == 1 ? depthBlock / 8 : depthBlock;
    const Scratch<Element> packed(std::min(block, depth) * tileColumns);
    for (int64_t first = 0; first < depth; first += block) {
        const int64_t terms = std::min(block, depth - first);
        const Matrix<Element> ofLeft{&left.at(0, first), left.rows, terms, left.rowStride, left.columnStride};
        for (int64_t column = 0, width = 0; column < columns; column += width) {
            const bool isWide = left.rows == 1 && columns - column >= wideColumns && right.columnStride == 1;
            width = isWide ? wideColumns : std::min(tileColumns, columns - column);
            const Matrix<Element> strip{&right.at(first, column), terms, width, right.rowStride, right.columnStride};
            isWide ? addTile<Fuses, 1, wideColumns>(ofLeft, strip, product + column, columns, width)
                   : addStrip<Fuses, 6, tileColumns>(ofLeft, strip, product + column, columns, packed.data());
        }
    }
}

#ifdef RINDOW_WITH_AVX2
template <class Element>
RINDOW_WITH_AVX2 void multiplyWithFma(const Matrix<Element>& left, const Matrix<Element>& right, Element* product)
{
    multiplyByLoops<true>(left, right, product);
}
#endif

template <class Element>
void multiplyMatrices(const Matrix<Element>& left, const Matrix<Element>& right, Element* product)
{
    // One column lies in memory as one row does.
    if (right.columns == 1 && left.rows != 1) {
        return multiplyMatrices(right.transposed(), left.transposed(), product);
    }
    if constexpr (std::is_floating_point_v<Element>) {
        const bool suitsBlas = std::min({left.rows, left.columns, right.columns}) >= minSideForBlas &&
                               left.rows * left.columns * right.columns >= minWorkForBlas;
        if (suitsBlas && multiplyWithBlas(left, right, product)) {
            return;
        }
#ifdef RINDOW_WITH_AVX2
        if (usesAvx2) {
            return multiplyWithFma(left, right, product);
        }
#endif
    }
    multiplyByLoops<false>(left, right, product);
}

// The matrices of one side: where they are stored if those are their lanes, and else in a copy.
class Side {
public:
    explicit Side(const array::Array& side) : layout_(side.layout)
    {
        array::Storage* storage = side.node->storage.get();
        const cl::DType& dtype = side.dtype();
        if (storage != nullptr && isLikeLanes(dtype) && dtype.kind != cl::NumberKind::Bool) {
            const auto [first, end] = layout_.extent();
            base_ = storage->readOnHost(*side.queue(), array::bytesBetween(first, end, dtype), copy_);
            layout_.offset -= first;
            errors = storage->errors;
            return;
        }
        const auto count = static_cast<size_t>(side.count());
        BlockReader reader(side);
        copy_ = array::HostBytes(count * laneBytes(array::typeFor(dtype)));
        reader.readAll(count, copy_.data());
        reader.reportTo(errors);
        base_ = copy_.data();
        layout_ = array::Layout::of(side.shape());
    }

    int64_t lines() const { return layout_.shape[layout_.shape.size() - 2]; }
    int64_t matrices() const { return countOf(layout_.shape.part(0, layout_.shape.size() - 2)); }

    template <class Element>
    Matrix<Element> matrix(int64_t index) const
    {
        const size_t last = layout_.shape.size() - 1;
        int64_t offset = layout_.offset;
        for (size_t axis = last - 1; axis-- > 0; index /= layout_.shape[axis]) {
            offset += index % layout_.shape[axis] * layout_.strides[axis];
        }
        return {reinterpret_cast<const Element*>(base_) + offset, lines(), layout_.shape[last],
                layout_.strides[last - 1], layout_.strides[last]};
    }

    array::PendingErrors errors;

private:
    array::Layout layout_;
    array::HostBytes copy_;
    const char* base_;
};

template <class Element>
void multiplyAll(const Side& left, const Side& right, int64_t matrices, void* lanes)
{
    for (int64_t index = 0; index < matrices; ++index) {
        multiplyMatrices(left.matrix<Element>(index), right.matrix<Element>(index).transposed(),
                         static_cast<Element*>(lanes) + index * left.lines() * right.lines());
    }
}

} // namespace

array::Storage multiply(const array::Array& left, const array::Array& right)
{
    const cl::DType& dtype = left.dtype();
    const Side one(left);
    const Side other(right);
    const int64_t matrices = std::max(one.matrices(), other.matrices());
    array::Storage result = resultFrom(matrices * one.lines() * other.lines(), dtype, [&](void* lanes) {
        const auto multiplier = !dtype.isFloating()
                                    ? multiplyAll<uint64_t>
                                    : (dtype.size == sizeof(float) ? multiplyAll<float> : multiplyAll<double>);
        multiplier(one, other, matrices, lanes);
    });
    result.errors.add(one.errors, *left.queue());
    result.errors.add(other.errors, *left.queue());
    return result;
}

} // namespace rindow::host
