// Batches of small matrices, with a work-item or a team of them for each.

#include "array/host/placement.hpp"
#include "array/linalg/launches.hpp"
#include "array/linalg/on_device.hpp"
#include "array/schedule/execution.hpp"
#include "cl/drivers/workarounds.hpp"

namespace rindow::linalg::on_device {
namespace {

constexpr std::string_view sourceOfBatches =
#include "array/linalg/numbers.cl"
//
#include "array/linalg/batches.cl"
//
#include "array/linalg/batch_items.cl"
//
#include "array/linalg/batch_teams.cl"
    ;
constexpr kernels::Skeleton factorEach{"factor_each", sourceOfBatches};
constexpr kernels::Skeleton factorInTeams{"factor_in_teams", sourceOfBatches};

// So many rows fit an item's registers. With more, LAPACK is as quick as a CPU's kernel.
constexpr int64_t maxOrderOfItem = 8;
constexpr int64_t itemsOfTeams = 64;
// The right sides of a matrix are taken one after another, so there must be few, or more matrices than sides.
constexpr int64_t maxFewSides = 64;

bool suitsTeams(const cl::Device& device, int64_t room, const cl::DType& dtype)
{
    // An item has a row with some padding, and an int. The driver may want a little too.
    return room <= itemsOfTeams && kernels::groupItemsOn(device) >= itemsOfTeams &&
           static_cast<size_t>(itemsOfTeams * (room + 4)) * dtype.size <= device.localBytes;
}

// `a` and `b` have the batch of the result, and `form` is a macro of the kernel.
std::optional<Array> factored(const Array& a, const Array* b, int64_t sides, const Shape& shape, const char* form)
{
    const Sizes sizes(a.shape());
    const cl::Device& device = *a.queue()->device();
    const bool inTeams = sizes.rows > maxOrderOfItem;
    const int64_t room = inTeams ? kernels::powerOfTwoFor(sizes.rows) : sizes.rows;
    const int64_t maxSides =
        device.needs(cl::Workaround::CutsLoops) ? maxFewSides : std::max(maxFewSides, sizes.matrices());
    if (a.dtype().isComplex() || (inTeams && !suitsTeams(device, room, a.dtype())) || sides > maxSides ||
        host::isSmall(*a.queue(), a.count())) {
        return std::nullopt;
    }
    schedule::fusible(a, b);
    const array::FusedExpression left = expressionOf(a);
    const std::optional<array::FusedExpression> right = b != nullptr ? std::optional(expressionOf(*b)) : std::nullopt;
    const Array result = onDevice(a, shape);
    const int64_t steps = sizes.rows * sizes.rows * (sizes.rows + sides);
    const int64_t batch = kernels::batchOn(device, sizes.matrices(), steps);

    Launches launches(a);
    kernels::FusedLaunch launch =
        launches.of(inTeams ? factorInTeams : factorEach,
                    kernels::Definitions().define("ROOM", room).defineText(form, ""), inTeams ? itemsOfTeams : 0);
    launch.fuse(kernels::Slot::Element, &left).fuse(kernels::Slot::Other, right ? &*right : nullptr);
    launch.add("global Value* restrict result", launches.written(result)).add("long count", sizes.matrices());
    launch.add("long batch", batch).addBits("int order", sizes.rows, sizeof(int32_t)).add("long sides", sides);
    const int64_t ofGroup = inTeams ? itemsOfTeams / room : kernels::groupItemsOn(device) * batch;
    launches.run(launch, kernels::divideUp(sizes.matrices(), ofGroup),
                 launch.workOfExpressions() + static_cast<double>(steps) * static_cast<double>(sizes.matrices()));
    return launches.wereSafe() ? std::optional(result) : std::nullopt;
}

} // namespace

std::optional<Array> solveEach(const Array& a, const Array* b, const Shape& batch)
{
    const Array right = forBatch(b != nullptr ? *b : a, batch);
    // With many right sides for one tiny matrix, each item factors it anew for one of them.
    if (const Sizes sizes(right.shape());
        sizes.matrices() == 1 && sizes.rows <= maxOrderOfItem && sizes.columns > maxFewSides) {
        const Array columns = withAxisAt(swapped(matrixAt(right, 0)), 2);
        const std::optional<Array> x = solveEach(matrixAt(a, 0), &columns, {sizes.columns});
        return x ? std::optional(inOrder(swapped(reshaped(*x, {sizes.columns, sizes.rows})))) : std::nullopt;
    }
    return factored(forBatch(a, batch), b != nullptr ? &right : nullptr, Sizes(right.shape()).columns, right.shape(),
                    b != nullptr ? "SOLUTION" : "INVERSE");
}

std::optional<Arrays> determinantOfEach(const Array& a, bool asLogarithms)
{
    const Sizes sizes(a.shape());
    const std::optional<Array> found =
        factored(a, nullptr, 0, {asLogarithms ? 2 : 1, sizes.matrices()}, asLogarithms ? "LOGARITHM" : "DETERMINANT");
    const auto row = [&](int64_t index) { return reshaped(block(*found, index, 1, 0, sizes.matrices()), sizes.batch); };
    return found ? std::optional(Arrays{row(0), row(asLogarithms ? 1 : 0)}) : std::nullopt;
}

std::optional<Array> choleskyOfEach(const Array& a)
{
    return factored(a, nullptr, 0, a.shape(), "CHOLESKY");
}

} // namespace rindow::linalg::on_device
