#include "array/host/matmul.hpp"

#include "array/host/block_reader.hpp"
#include "array/host/placement.hpp"
#include "array/host/product_loops.hpp"
#include "array/host/threads.hpp"

namespace rindow::host {
namespace {

// With less work, or a thinner product, the call of a BLAS and its packing cost more than they gain.
constexpr int64_t minWorkForBlas = 1 << 17;
constexpr int64_t minSideForBlas = 16;
// Threads share a product in pieces. Sizes alone decide those, so each run has the same bits.
constexpr double stepsOfPiece = 1 << 15;
constexpr int64_t maxPieces = 64;
constexpr int64_t minLinesOfPiece = 8;
// Whole tiles and vectors fill a piece of a long side.
constexpr int64_t linesOfTiles = 192;
// The loops add their blocks in turn, which would lose digits over a greater depth. Pieces are added in pairs.
constexpr int64_t maxDepthInTurn = 1 << 15;

// A step is a few multiplications, or the reading of eight bytes.
template <class Element>
double stepsOf(const Matrix<Element>& left, const Matrix<Element>& right)
{
    constexpr double productsOfStep = 8;
    const auto rows = static_cast<double>(left.rows);
    const auto columns = static_cast<double>(right.columns);
    const auto depth = static_cast<double>(left.columns);
    return ((rows + columns) * depth + rows * columns * (1 + depth / productsOfStep)) * sizeof(Element) / 8;
}

// It cuts the side with more lines so that each piece lies together, unless that leaves too few.
template <class Element>
void multiplyInPieces(const Matrix<Element>& left, const Matrix<Element>& right, Element* product, int64_t threads)
{
    const auto wanted = std::min(static_cast<int64_t>(stepsOf(left, right) / stepsOfPiece), maxPieces);
    if (wanted <= 1) {
        return multiplyByLoops(left, right, product, right.columns);
    }
    const bool isTall = left.rows >= right.columns;
    const Matrix<Element> many = isTall ? left : right.transposed();
    const int64_t results = left.rows * right.columns;
    const bool cutsDepth = (std::abs(many.columnStride) > std::abs(many.rowStride) || many.rows < 4 * minLinesOfPiece ||
                            many.columns > maxDepthInTurn) &&
                           wanted * results * minLinesOfPiece <= many.rows * many.columns;
    const int64_t length = cutsDepth ? many.columns : many.rows;
    const bool isThin = results <= minLinesOfPiece * many.rows && many.columnStride == 1;
    const int64_t multiple = cutsDepth ? 4 * minLinesOfPiece : (isThin ? minLinesOfPiece : linesOfTiles);
    const int64_t each = (length / wanted / multiple + 1) * multiple;
    const int64_t pieces = (length - 1) / each + 1;
    const Scratch<Element> parts(cutsDepth ? pieces * results : 0);
    shareAmongThreads(pieces, threads, [&](int64_t firstPiece, int64_t end) {
        for (int64_t piece = firstPiece, first = piece * each; piece < end; ++piece, first += each) {
            if (cutsDepth) {
                multiplyByLoops(columnsOf(left, first, each), rowsOf(right, first, each), &parts[piece * results],
                                right.columns);
            } else if (isTall) {
                multiplyByLoops(rowsOf(left, first, each), right, product + first * right.columns, right.columns);
            } else {
                multiplyByLoops(left, columnsOf(right, first, each), product + first, right.columns);
            }
        }
    });
    for (int64_t count = cutsDepth ? pieces : 0; count > 1; count -= count / 2) {
        Element* const sums = parts.data();
        const Element* const others = sums + (count - count / 2) * results;
        RINDOW_VECTORISED
        for (int64_t at = 0; at < count / 2 * results; ++at) {
            sums[at] += others[at];
        }
    }
    std::copy_n(parts.data(), cutsDepth ? results : 0, product);
}

template <class Element>
bool tryBlas(const Matrix<Element>& left, const Matrix<Element>& right, Element* product)
{
    if constexpr (std::is_floating_point_v<Element>) {
        return std::min({left.rows, left.columns, right.columns}) >= minSideForBlas &&
               left.rows * left.columns * right.columns >= minWorkForBlas && multiplyWithBlas(left, right, product);
    }
    return false;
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
void multiplyAll(const Side& left, const Side& right, int64_t matrices, void* lanes, const cl::Device& device)
{
    // One column lies in memory as one row does.
    const Side& one = right.lines() == 1 ? right : left;
    const Side& other = right.lines() == 1 ? left : right;
    const auto withMatrices = [&](int64_t index, const auto& use) {
        return use(one.matrix<Element>(index), other.matrix<Element>(index).transposed(),
                   static_cast<Element*>(lanes) + index * left.lines() * right.lines());
    };
    // OpenBLAS has threads of its own.
    if (withMatrices(0, tryBlas<Element>)) {
        for (int64_t index = 1; index < matrices; ++index) {
            withMatrices(index, tryBlas<Element>);
        }
        return;
    }
    const double steps = stepsOf(one.matrix<Element>(0), other.matrix<Element>(0).transposed());
    const int64_t threads = threadsFor(device, steps * static_cast<double>(matrices));
    const bool sharesBatch = matrices >= minLinesOfPiece * threads || steps < 2 * stepsOfPiece;
    shareAmongThreads(matrices, sharesBatch ? threads : 1, [&](int64_t first, int64_t end) {
        for (int64_t index = first; index < end; ++index) {
            withMatrices(index, [&](const Matrix<Element>& a, const Matrix<Element>& b, Element* product) {
                multiplyInPieces(a, b, product, sharesBatch ? 1 : threads);
            });
        }
    });
}

} // namespace

array::Storage multiply(const array::Array& left, const array::Array& right)
{
    const cl::DType& dtype = left.dtype();
    const Side one(left);
    const Side other(right);
    const int64_t matrices = std::max(one.matrices(), other.matrices());
    const int64_t count = matrices * one.lines() * other.lines();
    cl::Queue& queue = *left.queue();
    const auto compute = [&](void* lanes) {
        const auto multiplier = !dtype.isFloating()
                                    ? multiplyAll<uint64_t>
                                    : (dtype.size == sizeof(float) ? multiplyAll<float> : multiplyAll<double>);
        multiplier(one, other, matrices, lanes, *queue.device());
    };
    array::Storage result = dtype.isFloating() ? roomFor(queue, count, dtype) : resultFrom(count, dtype, compute);
    if (dtype.isFloating()) {
        compute(result.writeOnHost(queue));
    }
    result.errors.add(one.errors, queue);
    result.errors.add(other.errors, queue);
    return result;
}

} // namespace rindow::host
