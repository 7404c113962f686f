#pragma once

#include "array/operations/steps.hpp"

// Elements that are picked by index arrays or by a mask.
namespace rindow::array {

struct Selection {
    // The axes from `first` up to `last` are counted through as one, and give way to those of `indexes`.
    Selection(Array from, size_t firstAxis, size_t lastAxis, Array validIndexes);

    // Broadcasts an array that has the shape of the indexes over the axes that follow them.
    Array spread(const Array& forEachIndex) const;
    // Returns the position of each selected element in the source's node.
    Array positions() const;
    // Returns the source's layout with one axis for all indexes, whose stride is that of an index, if strides allow.
    std::optional<Layout> blocks() const;
    Array read() const;

    Array source;
    size_t first;
    size_t last;
    // The indexes lie within those axes, or else their step fails.
    Array indexes;
    Shape shape;
};

// Without an axis, it selects from the flattened source.
Selection byIndexes(const Array& source, const Operand& indexes, std::optional<int64_t> axis, const char* parameter,
                    OriginFinder origin);
// Takes indexes for each of the first axes, which broadcast with each other. A vector of bools stands for its places.
Selection byPairedIndexes(const Array& source, const std::vector<Operand>& indexes, OriginFinder origin);
// Refuses a mask that lacks the shape of the source's first axes.
Array checkedMask(const Array& source, const Operand& mask, const char* parameter);
// These three wait for the mask.
Selection byMask(const Array& source, const Array& mask);
// Returns the flat indexes of the elements that are not 0.
Array placesWhere(const Array& mask);
Array filter(const Array& source, const Array& mask);
Array takeAlong(const Array& source, const Operand& indexes, int64_t axis, OriginFinder origin);

} // namespace rindow::array
