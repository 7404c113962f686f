#include "array/linalg/host_matrices.hpp"

#include "array/host/placement.hpp"
#include "array/host/simd.hpp"

namespace rindow::linalg {
namespace {

// Somewhat below 2^31, which leaves room for the terms of a workspace that grow slowly.
constexpr double maxLapackElements = 2e9;
// A view that is scattered over more than so many times its size is gathered first.
constexpr int64_t maxSpread = 8;

std::unique_ptr<cl::Mapping> mapped(const cl::QueuePtr& queue, const cl::MemoryPtr& memory, cl::Span span,
                                    cl_map_flags flags)
{
    const auto& map = cl::api.clEnqueueMapBuffer;
    cl_mem handle = memory->handle();
    std::unique_ptr<cl::Mapping> mapping;
    queue->submit({map.name, {}, true}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        void* data = map.create(queue->handle(), handle, cl_bool{CL_TRUE}, flags, span.offset, span.size, waitCount,
                                waits, event);
        mapping = std::make_unique<cl::Mapping>(queue, memory, nullptr, data, span.size, span.offset);
    });
    return mapping;
}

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
    : parameter_(parameter), own_(matrices.shape()), stored_(gatheredIfScattered(matrices))
{
    const Layout layout = forBatch(stored_, batch).layout;
    const auto [first, end] = layout.extent();
    starts_ = {batch, layout.strides.part(0, batch.size()), layout.offset - first};
    strides_ = layout.strides.part(batch.size(), batch.size() + 2);

    array::Storage& storage = *stored_.node->storage;
    const cl::QueuePtr& queue = stored_.queue();
    const cl::Span span = array::bytesBetween(first, end, stored_.dtype());
    if (storage.whole || host::isSmall(*queue, end - first)) {
        bytes_ = storage.readOnHost(*queue, span, window_);
    } else {
        mapping_ = mapped(queue, storage.readOnDevice(*queue), span, CL_MAP_READ);
        bytes_ = mapping_->data();
    }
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

Result::Result(const cl::QueuePtr& queue, const cl::DType& dtype, const Sizes& sizes, const Shape& each) : each_(each)
{
    checkShape(sizes.with(each), "a");
    array_ = allocate(queue, dtype, sizes.with(each));
    const array::Storage& storage = *array_.node->storage;
    if (storage.whole) {
        bytes_ = storage.whole.data();
    } else if (array_.count() != 0) {
        mapping_ = mapped(queue, storage.memory, {0, array_.node->bytes()}, CL_MAP_WRITE_INVALIDATE_REGION);
        bytes_ = mapping_->data();
    }
}

Array Result::finish()
{
    // Its destructor would keep a failure to itself.
    if (mapping_) {
        array_.queue()->submit({mapping_->unmapCall(), {}}, [&](cl_uint count, const cl_event* waits, cl_event* event) {
            mapping_->enqueueUnmap(count, waits, event);
        });
        mapping_.reset();
    }
    return std::move(array_);
}

} // namespace rindow::linalg
