#pragma once

#include "array/operations/sliding.hpp"

namespace rindow::array {

// Makes the Reduce steps for any set of axes of one shape. A step takes only neighbouring axes, so there may be
// several.
class Totals {
public:
    Totals(const Shape& shape, AxisSet axes, bool keepsAxes);

    // The terms have that shape. An index is along one axis or all, and no terms give the neutral number.
    Array of(ReductionKind kind, const Array& terms) const;

    AxisSet axes() const { return axes_; }
    // The neighbouring axes with the most elements, which are reduced first.
    AxisRange firstRun() const { return run_; }
    // The terms of each total.
    int64_t length() const { return length_; }
    const Shape& shape() const { return shape_; }
    // The same, with the length 1 for each axis that is reduced.
    const Shape& keptShape() const { return keptShape_; }

private:
    Array ofFirstRun(ReductionKind kind, const Array& terms, const Shape& shape) const;
    Array ofRest(ReductionKind kind, const Array& partial) const;

    AxisSet axes_;
    bool keepsAxes_;
    AxisRange run_;
    int64_t length_ = 1;
    Shape shape_;
    Shape keptShape_;
};

} // namespace rindow::array
