#include "algorithms/select.hpp"

#include "algorithms/each.hpp"
#include "algorithms/fused_launch.hpp"

#include <numeric>

namespace rindow::algorithms {
namespace {

constexpr Skeleton selectSkeleton{
    "select_places",
#include "algorithms/select.cl"
};

constexpr int64_t selectingGroupsPerUnit = 4;
constexpr int64_t shortestSelectedRun = 32;

template <class Call>
void moveShares(cl::Queue& queue, const Call& call, const cl::Memory& memory, std::vector<int64_t>& shares)
{
    queue.submit({call.name, {}, true}, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        call(queue.handle(), memory.handle(), cl_bool{CL_TRUE}, size_t{0}, memory.size(), shares.data(), waitCount,
             waits, event);
    });
}

} // namespace

array::Array placesWhere(const array::Array& mask)
{
    cl::Queue& queue = *mask.queue();
    const cl::Device& device = *queue.device();
    const int64_t items = groupItemsOn(device);
    const int64_t mostItems = items * static_cast<int64_t>(device.computeUnits) * selectingGroupsPerUnit;
    const int64_t run = std::max(divideUp(mask.count(), mostItems), shortestSelectedRun);
    const int64_t groups = divideUp(mask.count(), run * items);
    std::vector<int64_t> shares(static_cast<size_t>(groups * items + 1));
    const cl::MemoryPtr onDevice = allocateOn(queue, shares.size() * sizeof(int64_t));
    const auto pass = [&](const char* definitions, const cl::MemoryPtr& places) {
        array::Recipe recipe = recipeFor(mask);
        recipe.arrange(0, 0);
        array::Doubts doubts;
        FusedLaunch(queue, selectSkeleton, definitions, &recipe)
            .add(onDevice)
            .add(mask.count())
            .add(run)
            .add(places)
            .run(groups, doubts);
        return doubts;
    };
    if (groups != 0) {
        array::Doubts doubts = pass("#define COUNTS\n", onDevice);
        moveShares(queue, cl::api.clEnqueueReadBuffer, *onDevice, shares);
        doubts.raise();
    }
    shares.back() = 0;
    std::exclusive_scan(shares.begin(), shares.end(), shares.begin(), int64_t{0});
    const auto storage = std::make_shared<array::Storage>(
        array::Storage{allocateOn(queue, static_cast<size_t>(shares.back()) * sizeof(int64_t))});
    if (shares.back() != 0) {
        moveShares(queue, cl::api.clEnqueueWriteBuffer, *onDevice, shares);
        pass("", storage->memory);
    }
    return array::Array::of(std::make_shared<array::Node>(mask.queue(), cl::dtypeOf(cl::DTypeCode::Int64),
                                                          array::Shape{shares.back()}, storage));
}

} // namespace rindow::algorithms
