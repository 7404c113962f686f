#include "array/kernels/network.hpp"

#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton sortByNetwork{
    "sort_by_network",
#include "array/kernels/order.cl"
//
#include "array/kernels/network.cl"
};

constexpr int64_t itemsOfVector = 8;
constexpr int64_t itemsOfTile = 64;
constexpr int64_t itemsOfShortRows = 1024;
// Processors find the lesser of two float64 sooner than of two int64. So many bits, added to those of the least normal
// float64, still make a finite one.
constexpr int64_t bitsInDouble = 62;
constexpr int64_t leastNormalDouble = int64_t{1} << 52U;
constexpr int64_t infiniteDouble = 0x7ff * leastNormalDouble;
// In longer rows too many keys would tie, once they are cut short.
constexpr int64_t maxRowOfCutKeys = 1 << 16;
// For fewer elements, the network would save less in a hundred sorts than it takes to compile.
constexpr int64_t minElementsOfNetwork = 1 << 18;
constexpr int64_t maxRowOfNetwork = 1 << 26;
// One pass of a radix sort takes as long as so many steps of the network, for each byte of an item.
constexpr int64_t byteStepsOfRadixPass = 400;

enum NetworkStage : uint8_t { Reads = 1, Merges = 2, Crosses = 4, Writes = 8, Restores = 16 };

} // namespace

SortingNetwork::SortingNetwork(const array::Array& ready, const Order& order, const SortWanted& wanted)
    : ready_(ready), device_(*ready.queue()->device()), order_(order), wanted_(wanted),
      length_(ready.shape()[ready.shape().size() - 1]), rows_(ready.count() / length_),
      placeBits_(wanted.indexes ? bitsFor(array::sizeClassOf(length_) - 1) : 0),
      room_(length_ > itemsOfTile ? roundUp(length_, itemsOfTile) : powerOfTwoFor(std::max(length_, itemsOfVector))),
      together_(room_ > itemsOfTile ? 1 : itemsOfShortRows / room_)
{
    std::tie(least_, keyBits_) = order.rangeOf(wanted.bounds);
    droppedBits_ = wanted.indexes ? std::max<int64_t>(keyBits_ + placeBits_ - bitsInDouble, 0) : 0;
    const bool fitsDouble = wanted.indexes || keyBits_ <= bitsInDouble || ready.dtype().isFloating();
    const cl::DTypeCode wide = device_.hasDouble && fitsDouble ? cl::DTypeCode::Float64 : cl::DTypeCode::Int64;
    item_ = &cl::dtypeOf(keyBits_ + placeBits_ <= 32 ? cl::DTypeCode::Int32 : wide);
    // Rows that are too few for the cores are cut into blocks.
    const int64_t even = divideUp(room_, divideUp(enoughGroupsOn(device_, 0), rows_));
    block_ = powerOfTwoFor(droppedBits_ != 0 ? room_ : std::max(even, 2 * minCpuRun), room_);
    batch_ = batchOn(device_, tasks(), together_ * block_);
}

int64_t SortingNetwork::blocks() const
{
    return divideUp(room_, block_);
}

int64_t SortingNetwork::tasks() const
{
    return divideUp(rows_, together_) * blocks();
}

int64_t SortingNetwork::groups() const
{
    return divideUp(tasks(), batch_);
}

int64_t SortingNetwork::scratchItems() const
{
    return (blocks() > 1 ? rows_ : groups() * together_) * room_;
}

bool SortingNetwork::isQuickest() const
{
    const int64_t length = array::sizeClassOf(length_);
    const int64_t levels = bitsFor(length - 1);
    return length * array::sizeClassOf(rows_) >= minElementsOfNetwork &&
           length <= (droppedBits_ != 0 ? maxRowOfCutKeys : maxRowOfNetwork) &&
           levels * (levels + 1) / 2 * item_->size <= divideUp(keyBits_, 8) * byteStepsOfRadixPass &&
           static_cast<uint64_t>(scratchItems()) * item_->size <= device_.maxBufferBytes;
}

Definitions SortingNetwork::definitions() const
{
    const bool isWide = item_->size == sizeof(int64_t);
    Definitions all = order_.definitions;
    all.defineType("SORTED", *item_)
        .defineType("WORD", unsignedLike(*item_))
        .defineText("MASK", isWide ? "long" : "int");
    if (item_->isFloating()) {
        all.define("FIRST_WORD", leastNormalDouble).define("LAST_WORD", infiniteDouble);
    } else {
        all.defineText("FIRST_WORD", "(LAST_WORD + (Word)1)").define("LAST_WORD", isWide ? INT64_MAX : INT32_MAX);
    }
    all.defineIf(wanted_.indexes, "INDEXED").defineIf(isOfFloats(), "AS_THEY_ARE");
    all.defineIf(droppedBits_ != 0, "DROPS_BITS").define("READS", Reads).define("MERGES", Merges);
    return all.define("CROSSES", Crosses).define("WRITES", Writes).define("RESTORES", Restores);
}

std::pair<cl::MemoryPtr, cl::MemoryPtr> SortingNetwork::run(array::PendingErrors& errors) const
{
    cl::Queue& queue = *ready_.queue();
    const cl::MemoryPtr values = allocateOn(queue, wanted_.values ? ready_.count() : 0, ready_.dtype());
    const cl::MemoryPtr indexes = allocateOn(queue, wanted_.indexes ? ready_.count() : 0, array::int64Type());
    FusedLaunch common(queue, sortByNetwork, definitions());
    common.add("global const Key* restrict source", ready_).add("long offset", ready_.layout.offset);
    common.add("global Item* restrict scratch", allocateOn(queue, scratchItems(), *item_));
    common.add("global uchar* restrict differs", allocateOn(queue, tasks(), array::boolType()));
    common.add("global Key* restrict sorted", values).add("long givesBits", wanted_.values ? 1 : 0);
    common.add("global long* restrict indexes", indexes).add("long rows", rows_).add("long length", length_);
    common.add("long blocks", blocks()).add("long tasks", tasks());
    common.add("long room", room_).add("long block", block_).add("long together", together_).add("long batch", batch_);
    common.addBits("Key flip", order_.flip, order_.key.size).addBits("Key least", least_, order_.key.size);
    common.addBits("uint placeBits", placeBits_, sizeof(uint32_t));
    common.addBits("uint droppedBits", droppedBits_, sizeof(uint32_t));
    const auto launch = [&](int64_t stages, int64_t items, bool mirrors = false) {
        FusedLaunch one(common);
        one.add("long stages", stages).add("long span", items / itemsOfVector).add("long mirrors", mirrors ? 1 : 0);
        one.run(groups(), errors);
    };
    launch(blocks() > 1 ? Reads | Merges : Reads | Merges | Writes | Restores, block_);
    for (int64_t merged = 2 * block_; merged < 2 * room_; merged *= 2) {
        int64_t span = merged;
        // As span_after() does, since a vector has a power of eight items too.
        for (; span > block_; span = int64_t{1} << static_cast<uint64_t>((bitsFor(span) - 2) / 3 * 3)) {
            launch(Crosses, span, span == merged);
        }
        launch(merged < room_ ? Merges : Merges | Writes, span);
    }
    if (blocks() > 1 && !wanted_.indexes && ready_.dtype().isFloating()) {
        launch(Restores, 0);
    }
    return {values, indexes};
}

} // namespace rindow::kernels
