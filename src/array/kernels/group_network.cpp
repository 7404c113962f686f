#include "array/kernels/group_network.hpp"

#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton sortInGroup{
    "sort_in_group",
#include "array/kernels/order.cl"
//
#include "array/kernels/group_network.cl"
};

constexpr int64_t sortedOfItem = 16;
constexpr int64_t usualSortingItems = 64;
// A radix sort does badly on rows that leave most of its tile empty.
constexpr int64_t maxRoomForAnyKeys = 512;
// One pass of a radix sort takes as long as so many steps of the network, for each byte of an item.
constexpr int64_t byteStepsOfGroupPass = 140;

} // namespace

GroupNetwork::GroupNetwork(const array::Array& ready, const Order& order, const SortWanted& wanted)
    : ready_(ready), device_(*ready.queue()->device()), order_(order), wanted_(wanted),
      length_(ready.shape()[ready.shape().size() - 1]), room_(powerOfTwoFor(length_))
{
    std::tie(least_, keyBits_) = order.rangeOf(wanted.bounds);
    const int64_t itemBits = keyBits_ + (wanted.indexes ? bitsFor(room_ - 1) : 0);
    itemBytes_ = 4 * std::max<int64_t>(divideUp(itemBits, 32), 1);
    items_ = std::max(room_ / sortedOfItem, std::min(usualSortingItems, groupItemsOn(device_)));
}

bool GroupNetwork::isQuickest() const
{
    const int64_t levels = bitsFor(room_ - 1);
    const int64_t localBytes = (items_ + 1) * (sortedOfItem * itemBytes_ + 8);
    return room_ >= sortedOfItem && items_ <= groupItemsOn(device_) &&
           localBytes < static_cast<int64_t>(device_.localBytes) &&
           (room_ <= maxRoomForAnyKeys ||
            levels * (levels + 1) / 2 * itemBytes_ <= divideUp(keyBits_, 8) * byteStepsOfGroupPass);
}

std::pair<cl::MemoryPtr, cl::MemoryPtr> GroupNetwork::run(array::PendingErrors& errors) const
{
    cl::Queue& queue = *ready_.queue();
    const int64_t rows = ready_.count() / length_;
    const int64_t roomBits = bitsFor(room_ - 1);
    const cl::MemoryPtr values = allocateOn(queue, wanted_.values ? ready_.count() : 0, ready_.dtype());
    const cl::MemoryPtr indexes = allocateOn(queue, wanted_.indexes ? ready_.count() : 0, array::int64Type());
    Definitions definitions = order_.definitions;
    if (itemBytes_ <= 8) {
        definitions.defineText("SORTED", itemBytes_ == 4 ? "uint" : "ulong");
    }
    definitions.define("EACH", sortedOfItem).defineIf(wanted_.indexes, "INDEXED");
    FusedLaunch launch(queue, sortInGroup, definitions, items_);
    launch.add("global const Key* restrict source", ready_).add("long offset", ready_.layout.offset);
    launch.add("global Key* restrict sorted", values).add("long givesBits", wanted_.values ? 1 : 0);
    launch.add("global long* restrict indexes", indexes).add("long rows", rows).add("long length", length_);
    launch.add("long roomBits", roomBits);
    launch.addBits("Key flip", order_.flip, order_.key.size).addBits("Key least", least_, order_.key.size);
    launch.run(divideUp(rows * room_, items_ * sortedOfItem), errors,
               static_cast<double>(rows * room_ * roomBits * roomBits));
    return {values, indexes};
}

} // namespace rindow::kernels
