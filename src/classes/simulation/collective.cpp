#include "classes/simulation/collective.hpp"

#include <algorithm>

namespace rindow::classes::simulation {
namespace {

// Only a result has to fit: a total may leave the range on its way, and come back.
bool accumulate(std::vector<Number>& values, bool everyPrefixMustFit)
{
    int64_t wraps = 0;
    for (size_t item = 1; item < values.size(); ++item) {
        const Number before = values[item - 1];
        const Number total = before.wrappingPlus(values[item]);
        if (total.isInteger() && (total < before) != (values[item].integer() < 0)) {
            wraps += values[item].integer() < 0 ? -1 : 1;
        }
        if (wraps != 0 && everyPrefixMustFit) {
            return false;
        }
        values[item] = total;
    }
    return wraps == 0;
}

Number extreme(const std::vector<Number>& values, bool least)
{
    Number best = values.front();
    for (const Number value : values) {
        if (std::isnan(best.real()) || (least ? value < best : best < value)) {
            best = value;
        }
    }
    return best;
}

} // namespace

const char* nameOf(Collective collective)
{
    constexpr const char* names[] = {"Group::barrier()", "Group::sum()", "Group::min()", "Group::max()",
                                     "Group::prefixSum()"};
    return names[static_cast<size_t>(collective)];
}

bool combine(Collective collective, std::vector<Number>& values)
{
    // On a device, what is an int on one path and a float on another is a float.
    if (!std::all_of(values.begin(), values.end(), [](Number value) { return value.isInteger(); })) {
        std::transform(values.begin(), values.end(), values.begin(), [](Number value) { return Number(value.real()); });
    }
    const auto giveAll = [&values](Number result) { std::fill(values.begin(), values.end(), result); };
    bool fits = true;
    if (collective == Collective::PrefixSum) {
        fits = accumulate(values, true);
    } else if (collective == Collective::Sum) {
        fits = accumulate(values, false);
        giveAll(values.back());
    } else if (collective != Collective::Barrier) {
        giveAll(extreme(values, collective == Collective::Min));
    }
    return fits;
}

} // namespace rindow::classes::simulation
