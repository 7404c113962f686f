#include "array/kernels/matmul_warpgroups.hpp"

#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr std::string_view sourceForWarpgroups =
#include "array/kernels/reductions.cl"
//
#include "array/kernels/products.cl"
//
#include "array/kernels/matmul_tiles.cl"
//
#include "array/kernels/matmul_ring.cl"
//
#include "array/kernels/matmul_float16.cl"
//
#include "array/kernels/matmul_float32.cl"
//
#include "array/kernels/matmul_float64.cl"
//
#include "array/kernels/matmul_warpgroups.cl"
    ;
constexpr Skeleton packWords{"pack_words", sourceForWarpgroups};

} // namespace

const Skeleton multiplyInWarpgroups{"multiply_in_warpgroups", sourceForWarpgroups};

std::pair<array::Array, array::Array> packForWarpgroups(const cl::QueuePtr& queue, const array::FusedExpression& left,
                                                        const array::FusedExpression& right, const Tiling& tiling)
{
    const array::Shape ofLeft = tiling.panelsOf(left, tiling.height);
    const array::Shape ofRight = tiling.panelsOf(right, tiling.width);
    array::Storage lefts{allocateOn(*queue, countOf(ofLeft), *tiling.word)};
    array::Storage rights{allocateOn(*queue, countOf(ofRight), *tiling.word)};
    const int64_t ofGroup = packedWordsOfItem * groupItemsOn(*queue->device());
    FusedLaunch launch(*queue, packWords, tiling.wordDefinitions().include(definitionsOfSides(left, right)));
    launch.fuse(Slot::Left, &left).fuse(Slot::Right, &right);
    launch.add("global WORD* restrict left", lefts.memory).add("global WORD* restrict right", rights.memory);
    launch.add("long rows", left.lengths[1]).add("long columns", right.lengths[1]).add("long inner", left.lengths[0]);
    launch.add("long tasksOfLeft", countOf(ofLeft) / ofGroup);
    launch.run((countOf(ofLeft) + countOf(ofRight)) / ofGroup, lefts.errors);
    return {storedIn(queue, *tiling.word, ofLeft, std::move(lefts)),
            storedIn(queue, *tiling.word, ofRight, std::move(rights))};
}

} // namespace rindow::kernels
