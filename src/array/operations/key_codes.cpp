#include "array/operations/key_codes.hpp"

#include "array/operations/grouping.hpp"

namespace rindow::array {

KeyCodes::KeyCodes(const std::vector<Array>& keys)
{
    for (const Array& each : keys) {
        append(storedInOrder(each));
    }
}

void KeyCodes::append(const Array& keys)
{
    Array table;
    Array digit;
    // Ints of a narrow range need no sort to be numbered.
    if (const std::optional<IntRange> range = narrowRangeOf(keys)) {
        table = range->everyInt;
        digit = range->placeOfEach;
    } else {
        table = unique(keys).keys;
        digit = inverseOf(keys, table);
    }
    const int64_t base = std::max<int64_t>(table.count(), 1);
    if (end_ > INT64_MAX / base) {
        renumber();
    }
    if (end_ > INT64_MAX / base) {
        cl::refuse("keys", {"must have fewer than 2^63 combinations of the distinct keys of any two"});
    }
    codes_ = codes_.node ? addStep(Operation::Add, int64Type(), {withInteger(Operation::Multiply, codes_, base), digit})
                         : digit;
    end_ *= base;
    digits_.push_back({base, {copyAs(table, table.dtype())}});
}

void KeyCodes::renumber()
{
    const Array present = unique(codes_).keys;
    codes_ = inverseOf(codes_, present);
    end_ = present.count();
    digits_ = {{end_, keysOf(present)}};
}

std::vector<Array> KeyCodes::keysOf(const Array& codes) const
{
    std::vector<Array> keys;
    int64_t unit = 1;
    for (auto digit = digits_.rbegin(); digit != digits_.rend(); unit *= digit++->base) {
        const Array values =
            withInteger(Operation::Remainder, withInteger(Operation::Quotient, codes, unit), digit->base);
        for (auto table = digit->tables.rbegin(); table != digit->tables.rend(); ++table) {
            keys.push_back(gather(*table, values));
        }
    }
    std::reverse(keys.begin(), keys.end());
    return keys;
}

} // namespace rindow::array
