// LU with partial pivoting of a large matrix, as in LAPACK: a panel is factored, and its product with the rows of U
// is subtracted from the rest. All matrices here are transposed, so that a column lies in order.

#include "array/host/placement.hpp"
#include "array/linalg/launches.hpp"
#include "array/linalg/on_device.hpp"
#include "array/linalg/on_host.hpp"
#include "array/operations/assignment.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/selection.hpp"
#include "array/operations/triangles.hpp"
#include "array/operations/views.hpp"

#include <numeric>

namespace rindow::linalg::on_device {
namespace {

constexpr std::string_view sourceOfLu =
#include "array/kernels/warps.cl"
//
#include "array/linalg/numbers.cl"
//
#include "array/linalg/blocked_lu.cl"
    ;
constexpr kernels::Skeleton luColumns{"lu_columns", sourceOfLu};
constexpr kernels::Skeleton substitute{"substitute", sourceOfLu};

// A group keeps whole columns in the registers of its items.
constexpr int64_t bytesOfItem = 640;
constexpr int64_t minRowsOfItem = 4;
constexpr int64_t maxRowsOfItem = 64;
constexpr int64_t minSlots = 3;
constexpr int64_t maxSlots = 18;
constexpr int64_t sidesOfWarp = 4;

// The right sides share one buffer with the matrix.
bool suitsLu(const Array& a, int64_t ofSides = 0)
{
    const cl::Device& device = *a.queue()->device();
    return suitsBlocks(a) && Sizes(a.shape()).rows <= maxRowsOfItem * kernels::groupItemsOn(device) &&
           static_cast<size_t>(a.count() + ofSides) * a.dtype().size <= device.maxBufferBytes;
}

// Returns those rows of each column.
Array rowsOf(const Array& columns, const Array& indexes)
{
    return array::Selection(columns, 1, 2, indexes).read();
}

struct Panel {
    int64_t width() const { return done.shape()[0] - 1; }
    int64_t rows() const { return done.shape()[1]; }
    // The columns of L, with those of U's triangle above them.
    Array factors(int64_t firstRow, int64_t count) const { return block(done, 0, width(), firstRow, count); }
    // For each of those rows, where it was before this panel's swaps. After NaN it may be any row.
    Array origins(int64_t firstRow, int64_t count) const
    {
        const Array stated = reshaped(block(done, width(), 1, firstRow, count), {count});
        return withInteger(Operation::Minimum, cast(stated, array::int64Type()), rows() - 1);
    }

    Array done;
    // Its rows of U in all later columns, and then in the right sides.
    Array upper;
};

class BlockedLu {
public:
    // The right sides, if any, are carried along as further columns.
    BlockedLu(const Array& a, const Array* b) : launches(a), order(Sizes(a.shape()).rows)
    {
        Array rest = swapped(reshaped(a, {order, order}));
        if (b != nullptr) {
            rest = array::joined(a.queue(), {{rest}, {swapped(reshaped(*b, {order, b->count() / order}))}}, 0, false);
        }
        rest = b != nullptr ? rest : inOrder(rest);
        for (int64_t rows = order; rows > 0; rows -= panelWidth) {
            rest = stored(rest);
            const int64_t width = std::min(panelWidth, rows);
            const int64_t later = rest.shape()[0] - width;
            Panel& panel = panels.emplace_back(Panel{factorPanel(rest, width), onDevice(a, {later, width})});
            const Array others = block(rest, width, later, 0, rows);
            if (later > 0) {
                solveTriangle(panel.factors(0, width), true, rowsOf(others, panel.origins(0, width)), panel.upper);
            }
            if (rows > width) {
                rest = combined(Operation::Subtract, rowsOf(others, panel.origins(width, rows - width)),
                                product(panel.upper, panel.factors(width, rows - width)));
            }
        }
    }

    // Substitutes backwards, from the last panel.
    Array solution()
    {
        const int64_t sides = panels.back().upper.shape()[0];
        Array x = onDevice(panels.back().done, {order, sides});
        for (auto panel = panels.rbegin(); panel != panels.rend(); ++panel) {
            const int64_t width = panel->width();
            const int64_t known = panel->rows() - width;
            Array rest = block(panel->upper, known, sides, 0, width);
            if (known > 0) {
                rest = combined(Operation::Subtract, rest,
                                product(swapped(block(x, order - known, known, 0, sides)),
                                        block(panel->upper, 0, known, 0, width)));
            }
            // An upper triangle is a lower one, read from its end.
            const Array target = swapped(block(x, order - panel->rows(), width, 0, sides));
            solveTriangle(flipped(panel->factors(0, width), std::nullopt), false, flipped(stored(rest), array::Axes{1}),
                          flipped(target, array::Axes{1}));
        }
        return x;
    }

    // Returns for each panel where the rows that end in its place and below it were after its own swaps, and before all
    // of them the rows of the matrix. It waits.
    std::vector<std::vector<int64_t>> orders() const
    {
        std::vector<std::vector<int64_t>> all(panels.size() + 1);
        std::vector<int64_t> before;
        for (size_t at = panels.size(); at-- > 0;) {
            const Panel& panel = panels[at];
            std::vector<int64_t>& after = all[at + 1];
            after.resize(static_cast<size_t>(panel.width()));
            std::iota(after.begin(), after.end(), 0);
            for (const int64_t row : before) {
                after.push_back(panel.width() + row);
            }
            const array::HostArray origins = valuesOf(block(panel.done, panel.width(), 1, 0, panel.rows()));
            before.resize(after.size());
            std::transform(after.begin(), after.end(), before.begin(),
                           [&](int64_t row) { return static_cast<int64_t>(origins[static_cast<size_t>(row)].real); });
        }
        all[0] = before;
        return all;
    }

    Launches launches;
    const int64_t order;
    std::vector<Panel> panels;

private:
    // It overwrites the first columns of `rest`.
    Array factorPanel(const Array& rest, int64_t width)
    {
        const int64_t rows = rest.shape()[1];
        const int64_t items = kernels::groupItemsOn(*rest.queue()->device());
        // Each number is a kernel that takes a second to compile, so a matrix uses at most two.
        const int64_t rowsOfItem =
            rows > minRowsOfItem * items ? kernels::powerOfTwoFor(kernels::divideUp(order, items)) : minRowsOfItem;
        const int64_t slots = std::clamp<int64_t>(bytesOfItem / (rowsOfItem * rest.dtype().size), minSlots, maxSlots);
        const int64_t maxSteps = kernels::powerOfTwoFor(slots) / 2;
        Array done = onDevice(rest, {width + 1, rows});
        for (int64_t first = 0; first < width; first += maxSteps) {
            const int64_t steps = std::min(maxSteps, width - first);
            kernels::FusedLaunch launch =
                launches.of(luColumns, kernels::Definitions().define("ROWS", rowsOfItem).define("SLOTS", slots));
            launch.add("global Value* work", launches.written(rest)).add("global Value* done", launches.written(done));
            launch.addBits("int rows", rows, sizeof(int32_t)).addBits("int width", width, sizeof(int32_t));
            launch.addBits("int first", first, sizeof(int32_t)).addBits("int steps", steps, sizeof(int32_t));
            launches.run(launch, kernels::divideUp(width + 1 - steps, slots - steps), 0);
        }
        return done;
    }

    // Each row of `sides` is one, and has its solution in that row of the stored view `target`.
    void solveTriangle(const Array& lower, bool hasUnitDiagonal, const Array& sides, const Array& target)
    {
        const array::FusedExpression triangle = expressionOf(lower);
        const array::FusedExpression given = expressionOf(sides);
        const cl::Device& device = *lower.queue()->device();
        kernels::Definitions definitions;
        definitions.define("SIDES", sidesOfWarp).define("HAS_UNIT_DIAGONAL", hasUnitDiagonal ? 1 : 0);
        kernels::FusedLaunch launch = launches.of(substitute, definitions);
        launch.fuse(kernels::Slot::Element, &given).fuse(kernels::Slot::Other, &triangle);
        launch.add("global Value* restrict result", launches.written(target)).add("long offset", target.layout.offset);
        launch.add("long sideStride", target.layout.strides[0]).add("long rowStride", target.layout.strides[1]);
        launch.add("long sides", sides.shape()[0]).addBits("int order", sides.shape()[1], sizeof(int32_t));
        const int64_t ofGroup = sidesOfWarp * kernels::groupItemsOn(device) / kernels::warpItemsOn(device);
        launches.run(launch, kernels::divideUp(sides.shape()[0], ofGroup),
                     static_cast<double>(sides.count()) * panelWidth);
    }
};

Array uploaded(const cl::QueuePtr& queue, const std::vector<int64_t>& numbers)
{
    return array::upload(queue, array::int64Type(), {static_cast<int64_t>(numbers.size())},
                         {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(int64_t)});
}

bool isOdd(std::vector<int64_t> permutation)
{
    bool isOdd = false;
    for (size_t at = 0; at < permutation.size(); ++at) {
        for (; permutation[at] != static_cast<int64_t>(at); isOdd = !isOdd) {
            std::swap(permutation[at], permutation[static_cast<size_t>(permutation[at])]);
        }
    }
    return isOdd;
}

} // namespace

std::optional<Array> solveInBlocks(const Array& a, const Array* b)
{
    if (!suitsLu(a, (b != nullptr ? *b : a).count())) {
        return std::nullopt;
    }
    const host::WithinLargeWork within;
    const Array right = b != nullptr ? *b : identities(a.queue(), a.dtype(), a.shape());
    BlockedLu factors(a, &right);
    const Array x = factors.solution();
    return factors.launches.wereSafe() ? std::optional(x) : std::nullopt;
}

std::optional<Arrays> determinantInBlocks(const Array& a, bool asLogarithms)
{
    if (!suitsLu(a)) {
        return std::nullopt;
    }
    std::optional<host::WithinLargeWork> within(std::in_place);
    BlockedLu factors(a, nullptr);
    if (!factors.launches.wereSafe()) {
        return std::nullopt;
    }
    std::vector<Operand> pivots{{filled(a.queue(), a.dtype(), {1}, isOdd(factors.orders()[0]) ? -1 : 1)}};
    for (const Panel& panel : factors.panels) {
        pivots.push_back({panel.done.viewed({{panel.width()}, {panel.rows() + 1}})});
    }
    const Array row = stored(array::joined(a.queue(), pivots, 0, false));
    within.reset();
    return on_host::productOfRow(reshaped(row, Sizes(a.shape()).with({1, row.count()})), asLogarithms);
}

std::optional<Arrays> luInBlocks(const Array& a)
{
    if (!suitsLu(a)) {
        return std::nullopt;
    }
    const host::WithinLargeWork within;
    BlockedLu factors(a, nullptr);
    if (!factors.launches.wereSafe()) {
        return std::nullopt;
    }
    const cl::QueuePtr& queue = a.queue();
    const int64_t order = factors.order;
    const std::vector<std::vector<int64_t>> orders = factors.orders();
    const Array both = onDevice(a, {order, order});
    for (size_t at = 0; at < factors.panels.size(); ++at) {
        const Panel& panel = factors.panels[at];
        const auto [first, width] = std::pair(order - panel.rows(), panel.width());
        assign(block(swapped(both), first, width, first, panel.rows()),
               {rowsOf(panel.factors(0, panel.rows()), uploaded(queue, orders[at + 1]))});
        assign(block(swapped(both), first + width, panel.rows() - width, first, width), {panel.upper});
    }
    std::vector<int64_t> places(orders[0].size());
    for (size_t row = 0; row < places.size(); ++row) {
        places[static_cast<size_t>(orders[0][row])] = static_cast<int64_t>(row);
    }
    const Array lower = combined(Operation::Add, triangleOf(both, array::Triangle::Lower, -1),
                                 identities(queue, a.dtype(), both.shape()));
    return Arrays{reshaped(uploaded(queue, places), Sizes(a.shape()).with({order})), reshaped(lower, a.shape()),
                  reshaped(triangleOf(both, array::Triangle::Upper, 0), a.shape())};
}

} // namespace rindow::linalg::on_device
