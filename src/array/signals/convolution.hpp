#pragma once

#include "array/operations/steps.hpp"

// SciPy's rules for convolve() and correlate().
namespace rindow::signals {

enum class ConvolutionMode : uint8_t { Full, Same, Valid };

struct Convolving {
    ConvolutionMode mode;
    bool correlates;
    // It adds the terms one by one, even where transforms would be quicker.
    bool isDirect;
};

// By transforms it waits, to see whether the result is as right as the direct one.
array::Array convolve(const array::Array& source, const array::Operand& kernel, Convolving how);

} // namespace rindow::signals
