#include "array/kernels/sort.hpp"

#include "array/kernels/fused_launch.hpp"
#include "array/kernels/group_network.hpp"
#include "array/kernels/network.hpp"
#include "array/kernels/order.hpp"
#include "array/kernels/scan.hpp"

namespace rindow::kernels {
namespace {

constexpr std::string_view sortSource =
#include "array/kernels/warps.cl"
//
#include "array/kernels/order.cl"
//
#include "array/kernels/radix.cl"
//
#include "array/kernels/ranks.cl"
    ;
constexpr Skeleton countDigits{"count_digits", sortSource};
constexpr Skeleton moveDigits{"move_digits", sortSource};
constexpr Skeleton sortRuns{"sort_runs", sortSource};
constexpr Skeleton sortByRank{"sort_by_rank", sortSource};

// Ranking compares all pairs. That beats the passes of a radix sort if rows are short, or if there is little to do.
constexpr int64_t maxRankedOnGpu = 256;
constexpr int64_t maxRankedOnCpu = 32;
constexpr int64_t rankedPairsPerUnit = 1 << 18;

// The larger a tile is, the longer are the pieces that it writes, until its items run out of registers.
constexpr int64_t keysOfItem = 32;
constexpr int64_t pairsOfItem = 24;
constexpr int64_t sortedBytesOfItem = 128;
constexpr int64_t sortingGroupsPerUnit = 256;
// What move_digits has in local memory besides its tile.
constexpr int64_t sortingLocalBytes = 8192;
// Digits are counted in 32 bits.
constexpr int64_t maxSortedRun = 1 << 30;

Sorted resultOf(const array::Array& ready, const SortWanted& wanted, const cl::MemoryPtr& values,
                const cl::MemoryPtr& indexes, const array::PendingErrors& errors)
{
    return {wanted.values ? storedIn(ready.queue(), ready.dtype(), ready.shape(), {values, errors}) : array::Array(),
            wanted.indexes ? storedIn(ready.queue(), array::int64Type(), ready.shape(), {indexes, errors})
                           : array::Array()};
}

// Nothing unless it is the quickest.
template <class Network>
std::optional<Sorted> byNetwork(const array::Array& ready, const Order& order, const SortWanted& wanted)
{
    const Network network(ready, order, wanted);
    if (!network.isQuickest()) {
        return std::nullopt;
    }
    array::PendingErrors errors;
    const auto [values, indexes] = network.run(errors);
    return resultOf(ready, wanted, values, indexes, errors);
}

Sorted sortByRanks(const array::Array& ready, int64_t length, const Order& order, const SortWanted& wanted)
{
    cl::Queue& queue = *ready.queue();
    const cl::Device& device = *queue.device();
    const int64_t count = ready.count();
    const int64_t items = groupItemsOn(device);
    const int64_t team =
        powerOfTwoFor(std::min(enoughGroupsOn(device, 4) * items / count, length / 8), warpItemsOn(device));
    const int64_t batch = batchOn(device, count, divideUp(length, 4));
    const cl::MemoryPtr values = allocateOn(queue, wanted.values ? count : 0, ready.dtype());
    const cl::MemoryPtr indexes = allocateOn(queue, wanted.indexes ? count : 0, array::int64Type());
    array::PendingErrors errors;
    FusedLaunch launch(queue, sortByRank, order.definitions);
    launch.add("global const Key* restrict source", ready).add("long offset", ready.layout.offset);
    launch.add("long count", count).add("long length", length).addBits("Key flip", order.flip, order.key.size);
    launch.add("long teamItems", team).add("long batch", batch);
    launch.add("global Key* sorted", values).add("long givesBits", wanted.values ? 1 : 0);
    launch.add("global long* indexes", indexes).add("long givesIndexes", wanted.indexes ? 1 : 0);
    launch.run(divideUp(count * team, items * batch), errors, static_cast<double>(count * length));
    return resultOf(ready, wanted, values, indexes, errors);
}

const cl::DType& typeToCount(int64_t count)
{
    return cl::dtypeOf(count > UINT32_MAX ? cl::DTypeCode::Uint64 : cl::DTypeCode::Uint32);
}

class RadixSort {
public:
    RadixSort(const array::Array& ready, int64_t length, const Order& order, const SortWanted& wanted)
        : ready_(ready), queue_(*ready.queue()), device_(*queue_.device()), order_(order), wanted_(wanted),
          indexType_(typeToCount(length)), countType_(typeToCount(ready.count())), length_(length),
          rows_(ready.count() / length), digitBits_(worksInGroups(device_) ? bitsFor(groupItemsOn(device_) - 1) : 8),
          keys_(ready.node->storage->readOnDevice(queue_)), offset_(ready.layout.offset),
          errors_(ready.node->storage->errors)
    {
        const int64_t elementBytes = std::max<int64_t>(order.key.size, wanted.indexes ? indexType_.size : 0);
        const int64_t fitting =
            (static_cast<int64_t>(device_.localBytes) - sortingLocalBytes) / (groupItemsOn(device_) * elementBytes);
        const int64_t items = std::min({std::max<int64_t>(fitting, 1), wanted.indexes ? pairsOfItem : keysOfItem,
                                        sortedBytesOfItem / elementBytes, itemsToHold(length)});
        const int64_t tile = worksInGroups(device_) ? groupItemsOn(device_) * items : 2 * minCpuRun;
        const int64_t even =
            divideUp(length, divideUp(enoughGroupsOn(device_, sortingGroupsPerUnit), array::sizeClassOf(rows_)));
        run_ = roundUp(std::min(even, maxRunOn(device_, maxSortedRun)), tile);
        segments_ = divideUp(length, run_);
        isAlone_ = worksInGroups(device_) ? length <= tile : segments_ == 1;
        batch_ = batchOn(device_, rows_ * segments_, std::min(run_, length));
        definitions_.include(order.definitions).defineType("COUNT", countType_).define("DIGIT_BITS", digitBits_);
        worksInGroups(device_) ? definitions_.define("ITEMS", items) : definitions_.defineIf(isAlone_, "ALONE");
    }

    Sorted run()
    {
        const auto [least, bits] = order_.rangeOf(wanted_.bounds);
        least_ = least;
        for (shift_ = 0; shift_ < bits; shift_ += digitBits_) {
            pass(shift_ + digitBits_ >= bits);
        }
        return resultOf(ready_, wanted_, keys_, indexes_, errors_);
    }

private:
    // In coarse steps, since each is a kernel.
    int64_t itemsToHold(int64_t length) const
    {
        const int64_t items = divideUp(length, groupItemsOn(device_));
        return items > 16 ? INT64_MAX : (items > 4 ? 16 : 4);
    }

    FusedLaunch launchOf(const Skeleton& skeleton, const Definitions& definitions) const
    {
        FusedLaunch launch(queue_, skeleton, definitions);
        launch.add("global const Key* restrict source", keys_).add("long offset", offset_).add("long rows", rows_);
        launch.add("long length", length_).add("long segments", segments_).add("long run", run_);
        launch.addBits("Key flip", order_.flip, order_.key.size).addBits("Key least", least_, order_.key.size);
        launch.add("long shift", shift_).add("long batch", batch_);
        return launch;
    }

    // Returns the launch that moves the elements to `keys` and `indexes`, but for how it learns their places.
    FusedLaunch moving(const cl::MemoryPtr& keys, const cl::MemoryPtr& indexes, bool isLast) const
    {
        FusedLaunch launch =
            launchOf(worksInGroups(device_) ? moveDigits : sortRuns,
                     indexes ? Definitions(definitions_).defineType("INDEX", indexType_) : definitions_);
        launch.add("global Key* restrict moved", keys).add("long givesBits", givesBits(isLast) ? 1 : 0);
        if (indexes) {
            launch.add("global const INDEX* restrict indexes", indexes_ ? indexes_ : keys_);
            launch.add("global INDEX* restrict movedIndexes", indexes).add("long isLast", isLast ? 1 : 0);
        }
        return launch;
    }

    bool givesBits(bool isLast) const { return !isLast || wanted_.values; }
    int64_t groups() const { return divideUp(rows_ * segments_, batch_); }
    int64_t countsOfDigits() const { return rows_ * segments_ * (int64_t{1} << static_cast<uint64_t>(digitBits_)); }

    cl::MemoryPtr endsOfDigits()
    {
        const cl::MemoryPtr counts = allocateOn(queue_, countsOfDigits(), countType_);
        launchOf(countDigits, definitions_).add("global COUNT* restrict counts", counts).run(groups(), errors_);
        return runningTotals(array::storedIn(ready_.queue(), countType_, {countsOfDigits()}, {counts}))
            .node->storage->memory;
    }

    void pass(bool isLast)
    {
        const cl::MemoryPtr keys = allocateOn(queue_, givesBits(isLast) ? ready_.count() : 0, order_.key);
        const cl::MemoryPtr indexes =
            wanted_.indexes ? allocateOn(queue_, ready_.count(), isLast ? array::int64Type() : indexType_) : nullptr;
        FusedLaunch launch = moving(keys, indexes, isLast);
        if (worksInGroups(device_)) {
            launch.add("global const COUNT* ends", isAlone_ ? keys_ : endsOfDigits())
                .add("long alone", isAlone_ ? 1 : 0);
        } else if (!isAlone_) {
            launch.add("global COUNT* restrict counts", allocateOn(queue_, countsOfDigits(), countType_));
            FusedLaunch(launch).add("long isCounting", 1).run(groups(), errors_);
            launch.add("long isCounting", int64_t{0});
        }
        launch.run(groups(), errors_);
        keys_ = keys;
        indexes_ = indexes;
        offset_ = 0;
    }

    const array::Array& ready_;
    cl::Queue& queue_;
    const cl::Device& device_;
    const Order& order_;
    const SortWanted& wanted_;
    const cl::DType& indexType_;
    const cl::DType& countType_;
    int64_t length_;
    int64_t rows_;
    int64_t digitBits_;
    int64_t run_ = 0;
    int64_t segments_ = 0;
    int64_t batch_ = 0;
    bool isAlone_ = false;
    Definitions definitions_;
    uint64_t least_ = 0;
    // Of the pass to come.
    int64_t shift_ = 0;
    cl::MemoryPtr keys_;
    cl::MemoryPtr indexes_;
    int64_t offset_;
    array::PendingErrors errors_;
};

} // namespace

bool isLittleToRank(const cl::Device& device, int64_t length, int64_t count)
{
    const int64_t lengthClass = array::sizeClassOf(length);
    return lengthClass <= static_cast<int64_t>(device.computeUnits) * rankedPairsPerUnit / lengthClass /
                              array::sizeClassOf(count / length);
}

bool sortsAtOnce(const cl::Device& device, int64_t length, int64_t count)
{
    return length <= (worksInGroups(device) ? maxRankedOnGpu : maxRankedOnCpu) || isLittleToRank(device, length, count);
}

Sorted sortRows(const array::Array& ready, const SortWanted& wanted)
{
    const int64_t length = ready.shape()[ready.shape().size() - 1];
    const Order order(ready.dtype(), wanted.isDescending);
    const cl::Device& device = *ready.queue()->device();
    if (worksInGroups(device) && isLittleToRank(device, length, ready.count())) {
        return sortByRanks(ready, length, order, wanted);
    }
    if (std::optional<Sorted> quickest = worksInGroups(device) ? byNetwork<GroupNetwork>(ready, order, wanted)
                                                               : byNetwork<SortingNetwork>(ready, order, wanted)) {
        return std::move(*quickest);
    }
    return sortsAtOnce(device, length, ready.count()) ? sortByRanks(ready, length, order, wanted)
                                                      : RadixSort(ready, length, order, wanted).run();
}

} // namespace rindow::kernels
