#include "array/linalg/host_matrices.hpp"

#include "array/host/placement.hpp"
#include "array/host/simd.hpp"

namespace rindow::linalg {
namespace {

// Somewhat below 2^31, which leaves room for the terms of a workspace that grow slowly.
constexpr double maxLapackElements = 2e9;
// A view that is scattered over more than so many times its size is gathered first.
constexpr int64_t maxSpread = 8;

template <class Real>
bool areAllFinite(const Real* numbers, int64_t count)
{
    Real zero = 0;
    _Pragma("omp simd reduction(+ : zero)") for (int64_t at = 0; at < count; ++at)
    {
        zero += numbers[at] * 0;
    }
    return zero == 0;
}

Array gatheredIfScattered(const Array& matrices)
{
    const auto [first, end] = matrices.layout.extent();
    const bool isScattered = end - first > maxSpread * matrices.count() && !host::canRead(matrices);
    return stored(isScattered ? inOrder(matrices) : matrices);
}

Array allocated(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape)
{
    checkShape(shape, "a");
    return allocate(queue, dtype, shape);
}

} // namespace

bool areFinite(const float* numbers, int64_t count)
{
    return host::fastest<areAllFinite<float>>()(numbers, count);
}

bool areFinite(const double* numbers, int64_t count)
{
    return host::fastest<areAllFinite<double>>()(numbers, count);
}

void requireWithinLapack(const Sizes& sizes, const char* parameter, double squares)
{
    const auto shorter = static_cast<double>(sizes.shorter());
    if ((static_cast<double>(sizes.longer()) + squares * shorter) * shorter > maxLapackElements) {
        cl::refuse(parameter, {"must need at most 2 billion elements for a matrix and its workspace, since LAPACK "
                               "counts in 32 bits, but needs more for ",
                               sizes.rows, " by ", sizes.columns});
    }
}

Source::Source(const Array& matrices, const char* parameter, const Shape& batch)
    : parameter_(parameter), own_(matrices.shape()), stored_(gatheredIfScattered(matrices)), mapped_(stored_)
{
    const Layout layout = forBatch(stored_, batch).layout;
    starts_ = {batch, layout.strides.part(0, batch.size()), layout.offset - layout.extent().first};
    strides_ = layout.strides.part(batch.size(), batch.size() + 2);
}

void Source::refuse(int64_t index, const char* rule, const char* finding) const
{
    Shape place = own_.batch;
    int64_t rest = positionOf(index, Layout::of(own_.batch).broadcastTo(starts_.shape));
    for (size_t axis = place.size(); axis-- > 0; rest /= own_.batch[axis]) {
        place[axis] = rest % own_.batch[axis];
    }
    cl::refuse(parameter_, {rule, ", but ", place.empty() ? "it" : "its matrix at " + textOf(place), " ", finding});
}

Result::Result(const cl::QueuePtr& queue, const cl::DType& dtype, const Sizes& sizes, const Shape& each)
    : MappedTarget(allocated(queue, dtype, sizes.with(each))), each_(each)
{
}

} // namespace rindow::linalg
