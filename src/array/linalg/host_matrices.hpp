#pragma once

#include "array/host/mapped.hpp"
#include "array/host/scratch.hpp"
#include "array/linalg/lapack.hpp"
#include "array/linalg/matrices.hpp"
#include "array/operations/triangles.hpp"

#include <complex>
#include <limits>

// How matrices get to LAPACK and back.
namespace rindow::linalg {

template <class Element>
using RealOf = decltype(std::real(Element()));

// Calls `visit` with a 0 of the dtype, which is one of LAPACK's four.
template <class Visit>
void withElement(const cl::DType& dtype, const Visit& visit)
{
    const bool isWide = dtype.component == cl::DTypeCode::Float64;
    if (dtype.isComplex()) {
        isWide ? visit(std::complex<double>()) : visit(std::complex<float>());
    } else {
        isWide ? visit(0.0) : visit(0.0F);
    }
}

using array::Triangle;

// A matrix in the host's memory. The strides are in elements.
template <class Element>
struct Strided {
    Element& at(int64_t row, int64_t column) const { return first[row * rowStride + column * columnStride]; }
    Strided transposed() const { return {first, columns, rows, columnStride, rowStride}; }

    // Takes its elements from the top left of `source`, and 0 outside the triangle. One of its own strides is 1.
    void copyFrom(const Strided& source, std::optional<Triangle> kept = {}) const
    {
        if (columnStride != 1) {
            const Triangle other = kept == Triangle::Lower ? Triangle::Upper : Triangle::Lower;
            return transposed().copyRowsFrom(source.transposed(), kept ? other : kept);
        }
        copyRowsFrom(source, kept);
    }

    void copyRowsFrom(const Strided& source, std::optional<Triangle> kept) const
    {
        // The lines that a tile reads across stay in the cache, even if they lie a power of two apart.
        constexpr int64_t side = 8;
        constexpr int64_t band = 64;
        const int64_t width = source.columnStride == 1 ? columns : side;
        for (int64_t top = 0; top < rows; top += band) {
            for (int64_t left = 0; left < columns; left += width) {
                for (int64_t row = top; row < std::min(top + band, rows); ++row) {
                    const int64_t end = std::min(left + width, columns);
                    const int64_t from = kept == Triangle::Upper ? std::clamp(row, left, end) : left;
                    const int64_t to = kept == Triangle::Lower ? std::clamp(row + 1, left, end) : end;
                    copyRun(source, row, {left, from, to, end});
                }
            }
        }
    }

    // Between the four bounds it writes 0, then the source's elements, and 0 again.
    void copyRun(const Strided& source, int64_t row, const std::array<int64_t, 4>& bounds) const
    {
        Element* const target = first + row * rowStride;
        const Element* const given = source.first + row * source.rowStride;
        std::fill(target + bounds[0], target + bounds[1], Element());
        if (source.columnStride == 1) {
            std::copy(given + bounds[1], given + bounds[2], target + bounds[1]);
        } else {
            for (int64_t column = bounds[1]; column < bounds[2]; ++column) {
                target[column] = given[column * source.columnStride];
            }
        }
        std::fill(target + bounds[2], target + bounds[3], Element());
    }

    Element* first;
    int64_t rows;
    int64_t columns;
    int64_t rowStride;
    int64_t columnStride;
};

bool areFinite(const float* numbers, int64_t count);
bool areFinite(const double* numbers, int64_t count);
template <class Real>
bool areFinite(const std::complex<Real>* numbers, int64_t count)
{
    return areFinite(reinterpret_cast<const Real*>(numbers), 2 * count);
}

// A matrix by columns, as LAPACK takes it. Its elements start unspecified.
template <class Element>
class WorkMatrix {
public:
    // Long columns are padded, lest they share the sets of the cache.
    WorkMatrix(int64_t rows, int64_t columns)
        : stride(rows % 64 == 0 ? rows + 16 : rows), space_(static_cast<size_t>(stride * columns)), rows_(rows),
          columns_(columns)
    {
    }

    Element* data() const { return space_.data(); }
    Strided<Element> view() const { return {data(), rows_, columns_, 1, stride}; }

    const int64_t stride;

private:
    host::Scratch<Element> space_;
    int64_t rows_;
    int64_t columns_;
};

// Refuses matrices that LAPACK's 32-bit ints cannot count, beside a workspace of so many squares of the shorter side.
void requireWithinLapack(const Sizes& sizes, const char* parameter, double squares = 0);

// The matrices of an argument, which is not empty. Only its methods may be used on other threads.
class Source {
public:
    Source(const Array& matrices, const char* parameter) : Source(matrices, parameter, Sizes(matrices.shape()).batch) {}
    // Its matrices are broadcast to `batch`.
    Source(const Array& matrices, const char* parameter, const Shape& batch);

    // Copies a matrix to the top left of `target`, and refuses one that is not finite. It reads only the triangle.
    template <class Element>
    void load(int64_t index, Strided<Element> target, std::optional<Triangle> kept = {}) const
    {
        target.rows = own_.rows;
        target.columns = own_.columns;
        // Nothing writes through it.
        auto* first =
            const_cast<Element*>(reinterpret_cast<const Element*>(mapped_.data())) + positionOf(index, starts_);
        target.copyFrom({first, own_.rows, own_.columns, strides_[0], strides_[1]}, kept);
        const Strided<Element> lines = target.columnStride == 1 ? target : target.transposed();
        for (int64_t line = 0; line < lines.rows; ++line) {
            if (!areFinite(&lines.at(line, 0), lines.columns)) {
                refuse(index, "must hold only finite numbers", "has NaN or an infinity");
            }
        }
    }

    // What is computed from a factor that has overflowed could look right.
    void requireInRange(int64_t index, bool isInRange) const
    {
        if (!isInRange) {
            refuse(index, "must have factors that fit its dtype", "overflows; scale it down");
        }
    }
    // The message is "<rule>, but <the matrix> <finding>".
    [[noreturn]] void refuse(int64_t index, const char* rule, const char* finding) const;

private:
    const char* parameter_;
    Sizes own_;
    Array stored_;
    host::MappedSource mapped_;
    Layout starts_;
    array::Axes strides_;
};

// A new array, with `each` for every matrix of a batch, that the host writes. It may be empty.
class Result : public host::MappedTarget {
public:
    Result(const cl::QueuePtr& queue, const cl::DType& dtype, const Sizes& sizes, const Shape& each);

    template <class Element>
    Element* at(int64_t index) const
    {
        return reinterpret_cast<Element*>(data()) + index * countOf(each_);
    }
    template <class Element>
    Strided<Element> matrix(int64_t index) const
    {
        return {at<Element>(index), each_[0], each_[1], each_[1], 1};
    }

private:
    Shape each_;
};

// A routine with the workspace that it asks for. `Run` calls it with a workspace and its size.
template <class Element, class Run>
class WithWorkspace {
public:
    WithWorkspace(Element /*zero*/, Run run) : run_(run), size_(askedSize(run)), space_(static_cast<size_t>(size_)) {}

    int operator()() const { return run_(space_.data(), size_); }

private:
    static int64_t askedSize(const Run& run)
    {
        Element size{};
        run(&size, int64_t{-1});
        // A float32 may have rounded it down.
        return static_cast<int64_t>(std::real(size) * (1.0 + std::numeric_limits<RealOf<Element>>::epsilon())) + 1;
    }

    Run run_;
    int64_t size_;
    host::Scratch<Element> space_;
};

} // namespace rindow::linalg
