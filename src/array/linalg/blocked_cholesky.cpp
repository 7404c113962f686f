// Cholesky's factorisation of a large matrix. It is left-looking, so its products skip the upper triangle.

#include "array/host/placement.hpp"
#include "array/linalg/launches.hpp"
#include "array/linalg/on_device.hpp"

namespace rindow::linalg::on_device {
namespace {

constexpr kernels::Skeleton choleskyPanel{
    "cholesky_panel",
#include "array/linalg/numbers.cl"
//
#include "array/linalg/blocked_cholesky.cl"
};

constexpr int64_t rowsOfGroup = 32;
// Wide products are quicker. So a band takes all earlier bands at once, and a panel only the rest of its own band.
constexpr int64_t bandWidth = 1024;

} // namespace

std::optional<Array> choleskyInBlocks(const Array& a)
{
    if (!suitsBlocks(a)) {
        return std::nullopt;
    }
    const host::WithinLargeWork within;
    const int64_t order = Sizes(a.shape()).rows;
    const Array matrix = storedInOrder(reshaped(a, {order, order}));
    const Array lower = onDevice(a, {order, order});
    Launches launches(a);
    // Subtracts from the first columns of `rest`, which ends with the last row, what the columns of L from `start` on
    // give them.
    const auto updated = [&](const Array& rest, int64_t width, int64_t start) {
        const int64_t rows = rest.shape()[0];
        const Array columns = block(rest, 0, rows, 0, std::min(width, rows));
        const Array earlier = block(lower, order - rows, rows, start, order - rows - start);
        const Array top = block(earlier, 0, columns.shape()[1], 0, earlier.shape()[1]);
        return earlier.count() == 0 ? columns
                                    : stored(combined(Operation::Subtract, columns, product(earlier, swapped(top))));
    };
    Array band;
    for (int64_t first = 0; first < order; first += panelWidth) {
        const int64_t rows = order - first;
        const int64_t within = first % bandWidth;
        band = within == 0 ? updated(block(matrix, first, rows, first, rows), bandWidth, 0) : band;
        const Array panel =
            updated(block(band, within, rows, within, band.shape()[1] - within), panelWidth, first - within);
        kernels::FusedLaunch launch = launches.of(choleskyPanel, kernels::Definitions().define("BELOW", rowsOfGroup));
        launch.add("global const Value* restrict panel", panel).add("long stride", panel.layout.strides[0]);
        launch.add("long offset", panel.layout.offset);
        launch.add("global Value* restrict result", launches.written(lower));
        launch.add("long rows", rows).add("long order", order);
        launches.run(launch, std::max<int64_t>(kernels::divideUp(rows - panelWidth, rowsOfGroup), 1), 0);
    }
    return launches.wereSafe() ? std::optional(reshaped(lower, a.shape())) : std::nullopt;
}

} // namespace rindow::linalg::on_device
