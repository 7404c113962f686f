#include "array/host/pairs.hpp"

#include "array/graph/complex.hpp"
#include "array/host/block_reader.hpp"

namespace rindow::host {
namespace {

template <class Part>
void interleaveAll(BlockReader& real, BlockReader& imag, size_t count, Part* target)
{
    const size_t block = std::min(real.maxCount(), imag.maxCount());
    for (size_t done = 0; done < count; done += block) {
        const size_t lanes = std::min(block, count - done);
        const auto* first = static_cast<const Part*>(real.next(lanes));
        const auto* second = static_cast<const Part*>(imag.next(lanes));
#pragma omp simd
        for (size_t lane = 0; lane < lanes; ++lane) {
            target[2 * (done + lane)] = first[lane];
            target[2 * (done + lane) + 1] = second[lane];
        }
    }
}

} // namespace

array::Storage computePairs(const array::NodePtr& node)
{
    array::Storage result = array::Storage::onHost(node->bytes());
    BlockReader real(sideOfPairs(node, 0));
    BlockReader imag(sideOfPairs(node, 1));
    const auto count = static_cast<size_t>(node->count / 2);
    if (node->dtype.size == sizeof(float)) {
        interleaveAll(real, imag, count, reinterpret_cast<float*>(result.whole.data()));
    } else {
        interleaveAll(real, imag, count, reinterpret_cast<double*>(result.whole.data()));
    }
    real.reportTo(result.errors);
    imag.reportTo(result.errors);
    return result;
}

} // namespace rindow::host
