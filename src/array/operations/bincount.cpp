#include "array/operations/bincount.hpp"

#include "array/host/placement.hpp"
#include "array/kernels/order.hpp"
#include "array/kernels/work_split.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/assignment.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/grouping.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/slices.hpp"

namespace rindow::array {
namespace {

// For fewer, a pass over the keys costs less than one more wait.
constexpr int64_t minKeysPerUnitToSample = 32768;
constexpr int64_t sampledKeys = 4096;

bool fitsBins(const Array& keys, const Array* weights, int64_t bins)
{
    const auto sum =
        weights != nullptr ? std::optional(kernels::Reduction{ReductionKind::Sum, &weights->dtype()}) : std::nullopt;
    return keys.count() != 0 && bins <= kernels::maxBinsOn(*keys.queue()->device(), keys.count(), sum);
}

Array binnedBySorting(const Array& keys, const Array* weights, int64_t bins)
{
    Array all =
        full(keys.queue(), {bins}, Number::of(int64_t{0}), weights != nullptr ? &weights->dtype() : &int64Type());
    Groups some;
    if (weights != nullptr) {
        const KeyedTotals sums = totalsByKey(keys, *weights, weights->dtype(), ReductionKind::Sum);
        some = {sums.keys, sums.totals};
    } else {
        some = unique(keys);
    }
    // The keys are checked, since their memory may be exposed.
    assign(byIndexes(all, {cast(some.keys, int64Type())}, 0, "array", [] { return Origin(); }), {some.values});
    return all;
}

int64_t greatestKeyOf(const Array& keys)
{
    // As bits, a negative key is the greatest.
    const HostArray most =
        valuesOf(reduce(Statistic::Max, cast(keys, kernels::unsignedLike(keys.dtype())), std::nullopt, false));
    const Number key = Number::at(most.bytes.data(), keys.dtype());
    if (key.integer < 0 || key.integer >= maxElements) {
        cl::refuse("array", {"must hold ints from 0 up to 2^40, but holds ", key.text()});
    }
    return key.integer;
}

// A sample tells how many bins to try, which spares a pass over the keys. Nothing if some key lies beyond those.
std::optional<Array> binnedByGuess(const Array& keys, const Array* weights, int64_t length)
{
    const Array flat = reshaped(keys, {keys.count()});
    // An odd step meets more of any pattern.
    const int64_t step = keys.count() / sampledKeys / 2 * 2 + 1;
    const int64_t known = greatestKeyOf(flat.viewed(narrowed(flat.layout, 0, 0, keys.count() / step, step)));
    const int64_t bins = kernels::powerOfTwoFor(std::max(known + 1, length));
    if (bins > kernels::maxOwnBinsOn(*keys.queue()->device(), keys.count())) {
        return std::nullopt;
    }
    const kernels::GreatestKey greatest{
        known, storedInOrder(full(keys.queue(), {1}, Number::of(known), &cl::dtypeOf(cl::DTypeCode::Uint32)))};
    const Array all = reduceByKey(keys, weights, bins, ReductionKind::Sum, &greatest);
    const int64_t used = std::max(valuesOf(greatest.word)[0].integer + 1, length);
    return used <= bins ? std::optional(all.viewed(Layout::of({used}))) : std::nullopt;
}

} // namespace

Array bincount(const Array& keys, const Array* weights, int64_t length)
{
    if (keys.dtype().isFloating()) {
        cl::refuse("array", {"must hold ints, but holds ", keys.dtype().name, "; use histogram() or astype()"});
    }
    checkShape({length}, "length");
    const cl::Device& device = *keys.queue()->device();
    Array widened;
    if (weights != nullptr) {
        requireShapeOf(keys, *weights, "weights");
        widened = cast(*weights, widestFloatOn(device));
        weights = &widened;
    }
    if (fitsBins(keys, weights, 1) && !host::isSmall(*keys.queue(), keys.count()) &&
        keys.count() >= static_cast<int64_t>(device.computeUnits) * minKeysPerUnitToSample) {
        if (std::optional<Array> guessed = binnedByGuess(keys, weights, length)) {
            return std::move(*guessed);
        }
    }
    const int64_t bins = keys.count() != 0 ? std::max(length, greatestKeyOf(keys) + 1) : length;
    return fitsBins(keys, weights, bins) ? reduceByKey(keys, weights, bins) : binnedBySorting(keys, weights, bins);
}

Array countInBins(const Array& keys, int64_t bins)
{
    return fitsBins(keys, nullptr, bins)
               ? reduceByKey(keys, nullptr, bins)
               : binnedBySorting(filter(keys, withInteger(Operation::NotEqual, keys, -1)), nullptr, bins);
}

} // namespace rindow::array
