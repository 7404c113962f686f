#pragma once

#include <cstdint>

namespace rindow::host {

// Sorts each row where it lies, with a network on vectors. That is not stable, so it returns false and does nothing
// if a NaN or -0.0 could show it. The numbers are float, double, int64_t or uint64_t.
template <class Number>
bool sortByNetwork(Number* rows, int64_t count, int64_t length, bool isDescending);

} // namespace rindow::host
