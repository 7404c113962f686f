// Least squares by the corrected seminormal equations: the normal equations give a first solution, which is then
// refined with residuals of the matrix itself. Each round gains what the first one has. So while the matrix is well
// conditioned once its columns are scaled, a round or two give the accuracy of QR, from products alone.

#include "array/host/placement.hpp"
#include "array/linalg/host_matrices.hpp"
#include "array/linalg/on_device.hpp"
#include "array/schedule/execution.hpp"

#include <cmath>

namespace rindow::linalg::on_device {
namespace {

constexpr int64_t minRowsPerColumn = 4;
// Reciprocal conditions of the scaled normal equations. A round leaves about 1e-14 over this of the error before it.
constexpr double minForOneRound = 1e-5;
constexpr double minForTwoRounds = 1e-9;
// LAPACK's estimate of that is seldom too high by more than a factor of 3.
constexpr double marginOfEstimate = 10;
// Within these, no product on the way overflows or loses digits to underflow.
constexpr double minLength = 1e-60;
constexpr double minProduct = 1e-120;

bool isWithin(double size, double least)
{
    return size >= least && size <= 1 / least;
}

class NormalEquations {
public:
    // Waits for the product of the transposed matrix and itself.
    explicit NormalEquations(const Array& gram)
        : dtype_(gram.dtype()), order_(gram.shape()[0]), values_(valuesOf(gram)), lengths_(static_cast<size_t>(order_))
    {
        for (int64_t at = 0; at < order_; ++at) {
            lengths_[at] = std::sqrt(matrix().at(at, at));
        }
        if (std::all_of(lengths_.begin(), lengths_.end(), [](double length) { return isWithin(length, minLength); })) {
            runLapack(1, Sizes(gram.shape()).flops(0.35), [this](int64_t, int64_t) { factor(); });
        }
    }

    // Returns how often to refine, or 0 if that will not do, or if a singular value may be within the cutoff.
    int roundsFor(double cutoff) const
    {
        const auto [shortest, longest] = std::minmax_element(lengths_.begin(), lengths_.end());
        const bool isOfFullRank = std::sqrt(inverseCondition_ / marginOfEstimate) * *shortest > cutoff * *longest;
        return !isOfFullRank || inverseCondition_ < minForTwoRounds ? 0 : (inverseCondition_ < minForOneRound ? 2 : 1);
    }

    // Adds the solutions for some right sides to `x`. Both have a row for each side.
    void addSolutions(array::HostArray sides, array::HostArray& x)
    {
        const int64_t count = sides.shape[0];
        const Strided<double> found = viewOf(sides);
        const auto scale = [&](const auto& use) {
            for (int64_t side = 0; side < count; ++side) {
                for (int64_t at = 0; at < order_; ++at) {
                    use(side, at, found.at(side, at) / lengths_[at]);
                }
            }
        };
        scale([&](int64_t side, int64_t at, double scaled) { found.at(side, at) = scaled; });
        runLapack(1, 2.0 * order_ * order_ * count, [&](int64_t, int64_t) {
            call(Routine::Potrs, dtype_, {'L', order_, count, matrix().first, order_, found.first, order_});
        });
        scale([&](int64_t side, int64_t at, double scaled) { viewOf(x).at(side, at) += scaled; });
    }

    static Strided<double> viewOf(array::HostArray& values)
    {
        return {reinterpret_cast<double*>(values.bytes.data()), values.shape[0], values.shape[1], values.shape[1], 1};
    }

private:
    Strided<double> matrix() { return viewOf(values_); }

    void factor()
    {
        double norm = 0;
        for (int64_t row = 0; row < order_; ++row) {
            double sum = 0;
            for (int64_t column = 0; column < order_; ++column) {
                sum += std::fabs(matrix().at(row, column) /= lengths_[row] * lengths_[column]);
            }
            norm = std::max(norm, sum);
        }
        std::vector<double> space(3 * lengths_.size());
        std::vector<int> ints(lengths_.size());
        if (call(Routine::Potrf, dtype_, {'L', order_, matrix().first, order_}) == 0) {
            call(Routine::Pocon, dtype_,
                 {'L', order_, matrix().first, order_, &norm, &inverseCondition_, space.data(), ints.data()});
        }
    }

    const cl::DType& dtype_;
    int64_t order_;
    array::HostArray values_;
    // Those of the matrix's columns.
    std::vector<double> lengths_;
    double inverseCondition_ = 0;
};

bool areInRange(array::HostArray& sides)
{
    const Strided<double> view = NormalEquations::viewOf(sides);
    bool areInRange = areFinite(view.first, view.rows * view.columns);
    for (int64_t side = 0; side < view.rows; ++side) {
        const auto [least, greatest] = std::minmax_element(&view.at(side, 0), &view.at(side, 0) + view.columns);
        areInRange = areInRange && isWithin(std::max(-*least, *greatest), minProduct);
    }
    return areInRange;
}

} // namespace

std::optional<Array> tallLeastSquares(const Array& a, const Array& b, double cutoff)
{
    const Sizes sizes(a.shape());
    const Sizes ofSides(b.shape());
    if (a.dtype().code != cl::DTypeCode::Float64 || sizes.matrices() != 1 || ofSides.matrices() != 1 ||
        sizes.rows < minRowsPerColumn * sizes.columns || host::isSmall(*a.queue(), a.count())) {
        return std::nullopt;
    }
    requireWithinLapack(Sizes({sizes.columns, std::max(sizes.columns, ofSides.columns)}), "a");
    const Array matrix = stored(reshaped(a, {sizes.rows, sizes.columns}));
    const Array sides = stored(reshaped(b, {sizes.rows, ofSides.columns}));
    const Array gram = product(swapped(matrix), matrix);
    const Array first = product(swapped(sides), matrix);
    schedule::evaluate({gram.node, first.node});

    NormalEquations equations(gram);
    array::HostArray projected = valuesOf(first);
    const int rounds = equations.roundsFor(cutoff);
    if (rounds == 0 || !areInRange(projected)) {
        return std::nullopt;
    }
    array::HostArray x{projected.dtype, projected.shape, std::string(projected.bytes.size(), '\0')};
    equations.addSolutions(std::move(projected), x);
    for (int round = 0; round < rounds; ++round) {
        const Array fitted = product(matrix, swapped(upload(a.queue(), x)));
        const Array residuals = stored(combined(Operation::Subtract, sides, fitted));
        equations.addSolutions(valuesOf(product(swapped(residuals), matrix)), x);
    }
    return inOrder(swapped(upload(a.queue(), x)));
}

} // namespace rindow::linalg::on_device
