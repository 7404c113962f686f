#include "array/host/product_loops.hpp"

#include "array/host/scratch.hpp"
#include "array/host/simd.hpp"
#include "array/host/vectors.hpp"

#include <cmath>

namespace rindow::host {
namespace {

// Rounding errors pile up within so many terms, and over the blocks.
constexpr int64_t depthBlock = 256;
constexpr int64_t vectorBytes = 32;
// A side with so few lines would leave most of a tile empty.
constexpr int64_t maxLinesForDots = 4;
constexpr int64_t rowsOfNarrowTile = 8;
constexpr int64_t maxTinyWork = 128;

template <bool Fuses, class Element>
Element multiplyAdd(Element a, Element b, Element sum)
{
    if constexpr (Fuses && std::is_floating_point_v<Element>) {
        return std::fma(a, b, sum);
    } else {
        return a * b + sum;
    }
}

template <class Element>
using Vector = typename VectorOf<Element>::Type;

template <bool Fuses, class Element>
void addProducts(Vector<Element>& sums, Element factor, const Vector<Element>& others)
{
    if constexpr (Fuses) {
        Vector<Element> added;
        RINDOW_UNROLLED
        for (int64_t lane = 0; lane < lanesOf<Element>; ++lane) {
            added[lane] = std::fma(factor, others[lane], sums[lane]);
        }
        sums = added;
    } else {
        sums += factor * others;
    }
}

template <class Element>
Element sumOfLanes(const Vector<Element>& vector)
{
    if constexpr (lanesOf<Element> == 1) {
        return vector;
    } else {
        typename VectorOf<Element, sizeof(vector) / 2>::Type halves[2];
        store(halves, vector);
        const auto sums = halves[0] + halves[1];
        if constexpr (lanesOf<Element> == 4) {
            return sums[0] + sums[1];
        } else {
            return (sums[0] + sums[2]) + (sums[1] + sums[3]);
        }
    }
}

// The part of the product that some terms go to.
template <class Element>
struct Target {
    Element* at(int64_t row, int64_t column) const { return first + row * rowStride + column * columnStride; }
    Target part(int64_t row, int64_t column, int64_t width) const
    {
        return {at(row, column), width, rowStride, columnStride, isNew};
    }

    Element* first;
    int64_t columns;
    int64_t rowStride;
    int64_t columnStride;
    // It has no earlier terms, and is overwritten.
    bool isNew;
};

// Adds to a tile of the product, whose sums stay in registers. The right side's rows lie in order. Where the left side
// has too few rows, its last is read again.
template <bool Fuses, int64_t Rows, int64_t Columns, class Element>
void addTile(const Matrix<Element>& left, const Matrix<Element>& right, const Target<Element>& target)
{
    constexpr int64_t lanes = lanesOf<Element>;
    const int64_t rows = Rows == 1 ? 1 : left.rows;
    Vector<Element> sums[Rows * Columns / lanes];
    RINDOW_UNROLLED
    for (int64_t at = 0; at < Rows * Columns / lanes; ++at) {
        sums[at] = Vector<Element>();
    }
    for (int64_t term = 0; term < left.columns; ++term) {
        RINDOW_UNROLLED
        for (int64_t at = 0; at < Rows * Columns; at += lanes) {
            Vector<Element> across;
            load(across, &right.at(term, 0) + at % Columns);
            addProducts<Fuses>(sums[at / lanes], left.at(std::min(at / Columns, rows - 1), term), across);
        }
    }
    if (target.columns == Columns && target.columnStride == 1) {
        RINDOW_UNROLLED
        for (int64_t at = 0; at < Rows * Columns; at += lanes) {
            if (at / Columns < rows) {
                Element* const place = target.at(at / Columns, 0) + at % Columns;
                Vector<Element> sum = sums[at / lanes];
                if (!target.isNew) {
                    load(sum, place);
                    sum += sums[at / lanes];
                }
                store(place, sum);
            }
        }
        return;
    }
    Element tile[Rows * Columns];
    RINDOW_UNROLLED
    for (int64_t at = 0; at < Rows * Columns; at += lanes) {
        store(tile + at, sums[at / lanes]);
    }
    for (int64_t column = 0; column < target.columns; ++column) {
        RINDOW_UNROLLED
        for (int64_t row = 0; row < Rows; ++row) {
            if (row < rows) {
                *target.at(row, column) = tile[row * Columns + column] + (target.isNew ? 0 : *target.at(row, column));
            }
        }
    }
}

// Adds a strip of the product's columns, for one block of the depth. With `mayReadOn`, a tile's width of
// elements lies behind each row of a narrower strip.
template <bool Fuses, int64_t Rows, int64_t Columns, class Element>
void addStrip(const Matrix<Element>& left, Matrix<Element> right, const Target<Element>& target, Element* packed,
              bool mayReadOn)
{
    const int64_t columns = right.columns;
    if (right.columnStride != 1 || (columns < Columns && !mayReadOn) ||
        (left.rows > 4 * Rows && right.rowStride > Columns)) {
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
    // Narrow rows with no gaps get whole vectors, since the next rows overwrite what is too much.
    const bool mayWriteOn = target.isNew && target.rowStride == columns && target.columnStride == 1;
    for (int64_t row = 0; row < left.rows; row += Rows) {
        const Matrix<Element> rows = rowsOf(left, row, Rows);
        const bool spills = mayWriteOn && (left.rows - row - Rows) * columns >= Columns;
        const Target<Element> tile = target.part(row, 0, spills ? Columns : columns);
        rows.rows != 1 ? addTile<Fuses, Rows, Columns>(rows, right, tile)
                       : addTile<Fuses, 1, Columns>(rows, right, tile);
    }
}

// Writes the dot products of a vector with some rows of a matrix, which share its loads. All lie in order.
template <int64_t Rows, class Element>
void dotProducts(const Element* rows, int64_t rowStride, const Element* vector, int64_t count, Element* results,
                 int64_t resultStride)
{
    constexpr int64_t lanes = lanesOf<Element>;
    // Enough sums are under way to hide the latency of an addition.
    constexpr int64_t parts = Rows == 1 ? 4 : 2;
    Element totals[Rows] = {};
    int64_t done = 0;
    while (count - done >= lanes) {
        Vector<Element> sums[Rows * parts];
        RINDOW_UNROLLED
        for (int64_t at = 0; at < Rows * parts; ++at) {
            sums[at] = Vector<Element>();
        }
        const auto addPart = [&](int64_t part) {
            Vector<Element> factors;
            load(factors, vector + done + part * lanes);
            RINDOW_UNROLLED
            for (int64_t row = 0; row < Rows; ++row) {
                Vector<Element> own;
                load(own, rows + row * rowStride + done + part * lanes);
                sums[part * Rows + row] += own * factors;
            }
        };
        const int64_t end = std::min(count, done + depthBlock * parts * lanes);
        for (; end - done >= parts * lanes; done += parts * lanes) {
            // As a loop, g++ would keep the sums in memory.
            addPart(0);
            addPart(1);
            if constexpr (parts == 4) {
                addPart(2);
                addPart(3);
            }
        }
        for (; end - done >= lanes; done += lanes) {
            addPart(0);
        }
        RINDOW_UNROLLED
        for (int64_t at = Rows * parts - 1; at >= Rows; --at) {
            sums[at - Rows] += sums[at];
        }
        RINDOW_UNROLLED
        for (int64_t row = 0; row < Rows; ++row) {
            totals[row] += sumOfLanes<Element>(sums[row]);
        }
    }
    Element rests[Rows] = {};
    for (; done < count; ++done) {
        RINDOW_UNROLLED
        for (int64_t row = 0; row < Rows; ++row) {
            rests[row] += rows[row * rowStride + done] * vector[done];
        }
    }
    RINDOW_UNROLLED
    for (int64_t row = 0; row < Rows; ++row) {
        results[row * resultStride] = totals[row] + rests[row];
    }
}

// Writes each row of `many`, which lie in order, times each row of `few`.
template <class Element>
void multiplyByDots(const Matrix<Element>& many, Matrix<Element> few, Element* product, int64_t strideOfMany,
                    int64_t strideOfFew)
{
    constexpr int64_t atOnce = 4;
    const int64_t depth = many.columns;
    const Scratch<Element> packed(few.columnStride != 1 ? few.rows * depth : 0);
    if (few.columnStride != 1) {
        for (int64_t line = 0; line < few.rows; ++line) {
            for (int64_t term = 0; term < depth; ++term) {
                packed[line * depth + term] = few.at(line, term);
            }
        }
        few = {packed.data(), few.rows, depth, depth, 1};
    }
    // Rows that lie far apart make long streams, which a processor fetches ahead.
    const int64_t apart = many.rows / atOnce;
    for (int64_t row = 0; row < apart; ++row) {
        for (int64_t line = 0; line < few.rows; ++line) {
            dotProducts<atOnce>(&many.at(row, 0), apart * many.rowStride, &few.at(line, 0), depth,
                                product + row * strideOfMany + line * strideOfFew, apart * strideOfMany);
        }
    }
    for (int64_t row = apart * atOnce; row < many.rows; ++row) {
        for (int64_t line = 0; line < few.rows; ++line) {
            dotProducts<1>(&many.at(row, 0), 0, &few.at(line, 0), depth,
                           product + row * strideOfMany + line * strideOfFew, 0);
        }
    }
}

template <bool Fuses, class Element>
void multiplyByTiles(const Matrix<Element>& left, const Matrix<Element>& right, Target<Element> product)
{
    constexpr int64_t lanes = vectorBytes / sizeof(Element);
    constexpr int64_t tileColumns = 2 * lanes;
    constexpr int64_t wideColumns = 4 * tileColumns;
    const int64_t depth = left.columns;
    const int64_t columns = right.columns;
    // Few rows only wait for the right side, so they keep to few of its rows at a time, and read far along each.
    const bool isFlat =
        left.rows == 1 || (left.rows <= maxLinesForDots && columns >= wideColumns && right.columnStride == 1);
    const int64_t block = isFlat ? depthBlock / 8 : depthBlock;
    const Scratch<Element> packed(std::min(block, depth) * tileColumns);
    for (int64_t first = 0; first < depth; first += block) {
        const int64_t terms = std::min(block, depth - first);
        const bool mayReadOn = right.rowStride > 0 && first + terms + tileColumns <= depth;
        const Matrix<Element> ofLeft = columnsOf(left, first, terms);
        product.isNew = first == 0;
        for (int64_t column = 0, width = 0; column < columns; column += width) {
            const bool isWide = isFlat && columns - column >= wideColumns && right.columnStride == 1;
            width = isWide ? wideColumns : std::min(tileColumns, columns - column);
            const Matrix<Element> strip = columnsOf(rowsOf(right, first, terms), column, width);
            const Target<Element> target = product.part(0, column, width);
            if (isWide) {
                for (int64_t row = 0; row < left.rows; ++row) {
                    addTile<Fuses, 1, wideColumns>(rowsOf(ofLeft, row, 1), strip, target.part(row, 0, width));
                }
            } else if (width <= lanes) {
                addStrip<Fuses, rowsOfNarrowTile, lanes>(ofLeft, strip, target, packed.data(), mayReadOn);
            } else {
                addStrip<Fuses, 6, tileColumns>(ofLeft, strip, target, packed.data(), mayReadOn);
            }
        }
    }
}

template <bool Fuses, class Element>
void multiplyWith(const Matrix<Element>& left, const Matrix<Element>& right, Element* product, int64_t productStride)
{
    constexpr int64_t lanes = vectorBytes / sizeof(Element);
    const int64_t depth = left.columns;
    const int64_t columns = right.columns;
    const bool isTall = left.rows >= columns;
    const Matrix<Element> many = isTall ? left : right.transposed();
    const Matrix<Element> few = isTall ? right.transposed() : left;
    // Each dot product ends by adding its lanes, which a full tile saves.
    const int64_t depthOfLine = many.rows < rowsOfNarrowTile ? lanes : 4 * lanes;
    if (many.columnStride == 1 && few.rows <= std::min(maxLinesForDots, 1 + depth / depthOfLine)) {
        return multiplyByDots(many, few, product, isTall ? productStride : 1, isTall ? 1 : productStride);
    }
    if (left.rows * columns * depth <= maxTinyWork) {
        for (int64_t row = 0; row < left.rows; ++row, product += productStride) {
            std::fill_n(product, columns, 0);
            for (int64_t term = 0; term < depth; ++term) {
                for (int64_t column = 0; column < columns; ++column) {
                    product[column] = multiplyAdd<Fuses>(left.at(row, term), right.at(term, column), product[column]);
                }
            }
        }
        return;
    }
    // To transpose a product of few rows takes less than to transpose its right side.
    const bool transposes = !isTall && many.columnStride == 1 && few.rows <= std::min(lanes, 2 * depth);
    multiplyByTiles<Fuses>(transposes ? many : left, transposes ? few.transposed() : right,
                           transposes ? Target<Element>{product, few.rows, 1, productStride, true}
                                      : Target<Element>{product, columns, productStride, 1, true});
}

#ifdef RINDOW_WITH_AVX2
template <class Element>
RINDOW_WITH_AVX2 void multiplyWithFma(const Matrix<Element>& left, const Matrix<Element>& right, Element* product,
                                      int64_t productStride)
{
    multiplyWith<true>(left, right, product, productStride);
}
#endif

} // namespace

template <class Element>
void multiplyByLoops(const Matrix<Element>& left, const Matrix<Element>& right, Element* product, int64_t productStride)
{
#ifdef RINDOW_WITH_AVX2
    if constexpr (std::is_floating_point_v<Element>) {
        if (usesAvx2) {
            return multiplyWithFma(left, right, product, productStride);
        }
    }
#endif
    multiplyWith<false>(left, right, product, productStride);
}

template void multiplyByLoops(const Matrix<float>&, const Matrix<float>&, float*, int64_t);
template void multiplyByLoops(const Matrix<double>&, const Matrix<double>&, double*, int64_t);
template void multiplyByLoops(const Matrix<uint64_t>&, const Matrix<uint64_t>&, uint64_t*, int64_t);

} // namespace rindow::host
