#pragma once

#include "array/operations/steps.hpp"

// NumPy's rules for Fourier transforms. They run at once, and on a CPU device they wait.
namespace rindow::signals {

using array::Array;
using array::Axes;
using array::Shape;

enum class TransformKind : uint8_t { Forward, Inverse, OfReal, ToReal };

// Null lengths are those of the array, and null axes are the last ones. A refusal calls the two by `names`.
Array transformed(TransformKind kind, const Array& source, const std::optional<Axes>& lengths,
                  const std::optional<Axes>& axes, std::pair<const char*, const char*> names);
// False if a transform of so many elements would throw for want of VkFFT.
bool canTransform(const cl::Queue& queue, int64_t count);

// Returns the frequency of each element of a transform of so many samples, in cycles for each unit of the spacing.
Array frequenciesOf(const cl::QueuePtr& queue, int64_t length, double spacing, bool isOfReal, const cl::DType* dtype);
// Moves the frequency 0 to the middle of those axes, or back.
Array shifted(const Array& source, const std::optional<Axes>& axes, bool isBack);

} // namespace rindow::signals
