// The methods that rest on LU or Cholesky. Each tries the device's ways, and then LAPACK.

#include "array/linalg/linalg.hpp"
#include "array/linalg/on_device.hpp"
#include "array/linalg/on_host.hpp"
#include "array/operations/creation.hpp"

namespace rindow::linalg {
namespace {

// A GPU takes large matrices one after another, and the host's cores side by side. So it gets one for so many rows.
constexpr int64_t rowsPerLargeMatrix = 64;

// `each` gives the result for one matrix of the batch, or nothing.
std::optional<Array> inTurn(const Sizes& sizes, FunctionRef<std::optional<Array>(int64_t)> each)
{
    if (sizes.matrices() > std::max<int64_t>(sizes.rows / rowsPerLargeMatrix, 1)) {
        return std::nullopt;
    }
    std::vector<Operand> parts;
    for (int64_t index = 0; index < sizes.matrices(); ++index) {
        const std::optional<Array> part = each(index);
        if (!part) {
            return std::nullopt;
        }
        parts.push_back({*part});
    }
    const Array& first = parts[0].array;
    return reshaped(parts.size() == 1 ? first : joined(first.queue(), parts, 0, false), sizes.with(first.shape()));
}

// Without `b` it inverts.
Array solved(const Array& a, const Array* b, const Shape& batch)
{
    const Array left = forBatch(a, batch);
    const auto inBlocks = [&](int64_t index) {
        const Array right = b != nullptr ? matrixAt(forBatch(*b, batch), index) : Array();
        return on_device::solveInBlocks(matrixAt(left, index), b != nullptr ? &right : nullptr);
    };
    std::optional<Array> x = on_device::solveEach(a, b, batch);
    x = x ? x : inTurn(Sizes(left.shape()), inBlocks);
    return x ? *x : on_host::solve(a, b, batch);
}

Arrays determinants(const Array& given, bool asLogarithms)
{
    const Sizes sizes = squaresOf(given.shape(), "a");
    const Array a = toFactor(given);
    if (a.count() == 0) {
        return {filled(a.queue(), a.dtype(), sizes.batch, 1), filled(a.queue(), realOf(a.dtype()), sizes.batch, 0)};
    }
    std::optional<Arrays> found = on_device::determinantOfEach(a, asLogarithms);
    found = found ? found : on_device::determinantInBlocks(a, asLogarithms);
    return found ? *found : on_host::determinants(a, asLogarithms);
}

} // namespace

Array solve(const cl::QueuePtr& queue, const Operand& a, const Operand& b)
{
    squaresOf(a.shape(), "a");
    return System(queue, a, b).solvedBy([](const Array& left, const Array& right, const Shape& batch) {
        return solved(left, &right, batch);
    });
}

Array inverse(const Array& a)
{
    const Sizes sizes = squaresOf(a.shape(), "a");
    return a.count() == 0 ? inOrder(toFactor(a)) : solved(toFactor(a), nullptr, sizes.batch);
}

Array determinant(const Array& a)
{
    return determinants(a, false)[0];
}

Arrays signAndLogDeterminant(const Array& a)
{
    return determinants(a, true);
}

Array cholesky(const Array& a, bool isUpper)
{
    const Sizes sizes = squaresOf(a.shape(), "a");
    if (isUpper) {
        return inOrder(swapped(cholesky(swapped(a), false)));
    }
    const Array floats = toFactor(a);
    if (a.count() == 0) {
        return inOrder(floats);
    }
    const auto inBlocks = [&](int64_t index) { return on_device::choleskyInBlocks(matrixAt(floats, index)); };
    std::optional<Array> lower = on_device::choleskyOfEach(floats);
    lower = lower ? lower : inTurn(sizes, inBlocks);
    return lower ? *lower : on_host::cholesky(floats);
}

Arrays lu(const Array& a, bool asIndexes)
{
    const Sizes sizes = matricesOf(a.shape(), "a");
    const Array floats = toFactor(a);
    const cl::QueuePtr& queue = a.queue();
    const auto counting = [&](const Shape& shape) {
        checkShape(shape, "a");
        return inOrder(positionsOf(queue, Layout::of({sizes.rows}).broadcastTo(shape)));
    };
    std::optional<Arrays> large =
        a.count() != 0 ? on_device::luInBlocks(floats)
                       : Arrays{counting(sizes.with({sizes.rows})),
                                filled(queue, floats.dtype(), sizes.with({sizes.rows, sizes.shorter()}), 0),
                                filled(queue, floats.dtype(), sizes.with({sizes.shorter(), sizes.columns}), 0)};
    Arrays factors = large ? std::move(*large) : on_host::lu(floats);
    if (!asIndexes) {
        const Array places = withAxisAt(factors[0], sizes.batch.size() + 1);
        factors[0] = cast(combined(Operation::Equal, places, counting(sizes.with({sizes.rows, sizes.rows}))),
                          realOf(floats.dtype()));
    }
    return factors;
}

} // namespace rindow::linalg
