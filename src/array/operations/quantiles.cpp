#include "array/operations/quantiles.hpp"

#include "array/host/ordering.hpp"
#include "array/host/placement.hpp"
#include "array/kernels/work_split.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/ordering.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"

#include <cmath>
#include <map>

namespace rindow::array {
namespace {

constexpr int64_t maxSelectedBits = 11;
// For more, one sort is quicker than the passes of each.
constexpr size_t maxSelectedRanks = 6;

// The element of each rank.
using Ranked = std::map<int64_t, double>;

// Finds ranks by counting digits, from the highest on, with no element moved. Elements are taken as int64 in their
// order.
class RadixSelect {
public:
    explicit RadixSelect(const Array& ready)
        : ready_(ready), dtype_(ready.dtype()), topBit_(uint64_t{1} << (dtype_.size * 8U - 1)),
          digitBits_(
              std::min(maxSelectedBits, kernels::bitsFor(kernels::maxOwnBinsOn(*ready.queue()->device(), 0)) - 1))
    {
    }

    void find(Ranked& ranked, const Extremes& ends) const
    {
        const uint64_t least = keyOf(ends.least);
        narrow(ranked.begin(), ranked.end(), least, kernels::bitsFor(keyOf(ends.greatest) - least), 0);
    }

private:
    uint64_t keyOf(Number number) const
    {
        uint64_t bits = 0;
        storeNumber(&bits, dtype_.isFloating() ? dtype_ : int64Type(),
                    dtype_.isFloating() ? number : Number::of(number.integer), cl::Conversion::Element);
        return dtype_.isFloating() && (bits & topBit_) != 0 ? topBit_ - bits : bits;
    }

    double elementOf(uint64_t key) const
    {
        const uint64_t bits = dtype_.isFloating() && static_cast<int64_t>(key) < 0 ? topBit_ - key : key;
        return Number::at(reinterpret_cast<const char*>(&bits), dtype_).asFloat();
    }

    Array keys() const
    {
        if (!dtype_.isFloating()) {
            return cast(ready_, int64Type());
        }
        const cl::DType& asInt = cl::dtypeOf(
            dtype_.size == 2 ? cl::DTypeCode::Int16 : (dtype_.size == 4 ? cl::DTypeCode::Int32 : cl::DTypeCode::Int64));
        const Array same{std::make_shared<Node>(ready_.queue(), asInt, ready_.node->shape, ready_.node->storage),
                         ready_.layout};
        const Array bits = cast(same, int64Type());
        const Array size = withInteger(Operation::And, bits, static_cast<int64_t>(topBit_ - 1));
        return addStep(Operation::Where, int64Type(),
                       {withInteger(Operation::Less, bits, 0), addStep(Operation::Negate, int64Type(), {size}), bits});
    }

    // Those ranks lie among the 2 ** bits keys from `least` on, below which there are `before` elements.
    void narrow(Ranked::iterator first, Ranked::iterator last, uint64_t least, int64_t bits, int64_t before) const
    {
        if (bits == 0) {
            std::for_each(first, last, [&](auto& rank) { rank.second = elementOf(least); });
            return;
        }
        const int64_t shift = std::max<int64_t>(bits - digitBits_, 0);
        const Array above = cast(withInteger(Operation::Subtract, keys(), static_cast<int64_t>(least)),
                                 cl::dtypeOf(cl::DTypeCode::Uint64));
        const HostArray counts = valuesOf(reduceByKey(withInteger(Operation::ShiftRight, above, shift), nullptr,
                                                      int64_t{1} << static_cast<uint64_t>(bits - shift)));
        for (size_t digit = 0; digit < counts.count() && first != last; before += counts[digit++].integer) {
            const auto end = std::find_if(
                first, last, [&](const auto& rank) { return rank.first >= before + counts[digit].integer; });
            if (end != first) {
                narrow(std::exchange(first, end), end, least + (uint64_t{digit} << static_cast<uint64_t>(shift)), shift,
                       before);
            }
        }
    }

    const Array& ready_;
    const cl::DType& dtype_;
    uint64_t topBit_;
    int64_t digitBits_;
};

// Leaves them NaN if any element is.
void findRanks(const Array& source, Ranked& ranked)
{
    const int64_t count = source.count();
    const Array flat = storedInOrder(reshaped(source, {count}));
    std::vector<int64_t> places;
    std::transform(ranked.begin(), ranked.end(), std::back_inserter(places),
                   [](const auto& rank) { return rank.first; });
    if (host::canCompute(flat)) {
        const std::vector<double> found = host::elementsOfRanks(flat, places);
        for (size_t at = 0; at < places.size(); ++at) {
            ranked[places[at]] = found[at];
        }
        return;
    }
    if (ranked.size() <= maxSelectedRanks && !host::isSmall(*source.queue(), count) &&
        !kernels::sortsAtOnce(*source.queue()->device(), count, count)) {
        if (const Extremes ends = extremesOf(flat); !std::isnan(ends.least.asFloat())) {
            RadixSelect(flat).find(ranked, ends);
        }
        return;
    }
    places.insert(places.begin(), count - 1);
    const HostArray found =
        valuesOf(gather(sorted(flat, {false, true, false}).values,
                        upload(source.queue(), int64Type(), {static_cast<int64_t>(places.size())},
                               {reinterpret_cast<const char*>(places.data()), places.size() * sizeof(int64_t)})));
    for (size_t at = 1; at < places.size() && !std::isnan(found[0].asFloat()); ++at) {
        ranked[places[at]] = found[at].asFloat();
    }
}

double between(double low, double high, double share)
{
    if (low == high || !std::isfinite(high - low)) {
        return low == high ? low : low * (1 - share) + high * share;
    }
    return share < 0.5 ? low + (high - low) * share : high - (high - low) * (1 - share);
}

} // namespace

void checkShares(const HostArray& shares, const char* parameter)
{
    for (size_t at = 0; at < shares.count(); ++at) {
        if (const double share = shares[at].asFloat(); std::isnan(share) || share < 0 || share > 1) {
            cl::refuse(parameter,
                       {"must be from 0 to 1, but ", shares.shape.empty() ? "is " : "holds ", shares[at].text()});
        }
    }
}

HostArray quantiles(const Array& source, const HostArray& shares)
{
    std::vector<double> places;
    Ranked ranked;
    for (size_t at = 0; at < shares.count(); ++at) {
        const double share = shares[at].asFloat();
        const double place = places.emplace_back(share * static_cast<double>(std::max<int64_t>(source.count() - 1, 0)));
        ranked[static_cast<int64_t>(place)] = ranked[static_cast<int64_t>(std::ceil(place))] = NAN;
    }
    if (source.count() != 0 && !ranked.empty()) {
        findRanks(source, ranked);
    }
    const cl::DType& dtype = typeOfMean(source.dtype(), *source.queue()->device());
    HostArray result{&dtype, shares.shape, std::string(places.size() * dtype.size, '\0')};
    for (size_t at = 0; at < places.size(); ++at) {
        const double place = places[at];
        const double value = between(ranked[static_cast<int64_t>(place)],
                                     ranked[static_cast<int64_t>(std::ceil(place))], place - std::floor(place));
        storeNumber(&result.bytes[at * dtype.size], dtype, Number::of(value), cl::Conversion::Element);
    }
    return result;
}

} // namespace rindow::array
