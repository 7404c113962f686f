#pragma once

#include "array/graph/layout.hpp"

// Views by ints and slices. An int outside its axis throws a Failure.
namespace rindow::array {

Layout elementOf(const Layout& layout, int64_t index);
// `text` is such as "1:-1, ::2, ..., None".
Layout sliced(const Layout& layout, std::string_view text, const char* parameter);
// Keeps `length` elements along one axis, which must have them.
Layout narrowed(Layout layout, size_t axis, int64_t first, int64_t length, int64_t step = 1);
// A null order reverses the axes.
Layout transposed(const Layout& layout, const Axes* order, const char* parameter);

} // namespace rindow::array
