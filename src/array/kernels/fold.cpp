#include "array/kernels/fold.hpp"

#include "array/kernels/fused_launch.hpp"
#include "cl/drivers/workarounds.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton foldSkeleton{
    "fold",
#include "array/kernels/fold.cl"
};

constexpr int64_t foldedByGpuItem = 32;
// A lone item of a GPU is slow, and one launch must not take seconds.
constexpr int64_t maxSerialRun = 1 << 20;
constexpr int64_t maxSerialRunWithLoops = 1 << 12;
constexpr int64_t maxCutRunWithLoops = 64;

bool mayLoop(const array::FusedExpression& combine)
{
    return combine.callbacks[0]->mayLoop;
}

class FoldPass {
public:
    FoldPass(const array::Array& source, const Fold& fold, int64_t run)
        : source_(source), queue_(*source.queue()), fold_(fold), expression_(source), run_(run),
          tasks_(divideUp(source.count(), run))
    {
        expression_.arrange(0, 0);
    }

    array::Array totals() const
    {
        array::Storage totals{allocateOn(queue_, tasks_, carryType())};
        launch("TOTALS", totals.memory, totals.memory, totals.memory, std::nullopt, totals.errors);
        return storedIn(source_.queue(), carryType(), {tasks_}, std::move(totals));
    }

    // `carries` has the last of each run.
    array::Array eachFrom(const array::Array& carries) const
    {
        array::Storage each{allocateOn(queue_, source_.count(), *fold_.ofEach), carries.node->storage->errors};
        launch("KEEPS_EACH", each.memory, carries.node->storage->memory, nullptr, std::nullopt, each.errors);
        return storedIn(source_.queue(), *fold_.ofEach, source_.shape(), std::move(each));
    }

    // One launch for each run.
    array::Array chained() const
    {
        const cl::MemoryPtr carries = allocateOn(queue_, tasks_, carryType());
        array::Storage result{fold_.ofEach != nullptr ? allocateOn(queue_, source_.count(), *fold_.ofEach) : carries};
        for (int64_t task = 0; task < tasks_ && (task == 0 || queue_.isHeld() || !result.errors.haveFailed()); ++task) {
            launch(fold_.ofEach != nullptr ? "KEEPS_EACH" : nullptr, result.memory, carries, carries, task,
                   result.errors);
        }
        return fold_.ofEach != nullptr
                   ? storedIn(source_.queue(), *fold_.ofEach, source_.shape(), std::move(result))
                   : storedIn(source_.queue(), carryType(), {tasks_}, std::move(result)).viewed({{}, {}, tasks_ - 1});
    }

private:
    const cl::DType& carryType() const { return fold_.start.dtype; }

    void launch(const char* mode, const cl::MemoryPtr& each, const cl::MemoryPtr& before, const cl::MemoryPtr& after,
                std::optional<int64_t> loneTask, array::PendingErrors& errors) const
    {
        const cl::Device& device = *queue_.device();
        const int64_t items = loneTask ? 1 : groupItemsOn(device);
        Definitions definitions;
        definitions.defineType("CARRY", carryType())
            .defineType("RESULT", fold_.ofEach != nullptr ? *fold_.ofEach : carryType());
        definitions.defineIf(mode != nullptr, mode).defineIf(device.needs(cl::Workaround::CutsLoops), "CUTS_LOOPS");
        FusedLaunch launch(queue_, foldSkeleton, definitions, items);
        launch.fuse(Slot::Element, &expression_).fuse(Slot::Combine, &fold_.combine);
        launch.add("global RESULT* restrict each", each).add("global const Carry* before", before);
        launch.add("global Carry* after", after ? after : before).add("long givesCarries", after ? 1 : 0);
        launch.add("long firstTask", loneTask.value_or(0)).add("long count", source_.count()).add("long run", run_);
        launch.addBits("Carry start", fold_.start.step.get<array::ScalarBits>().bits, carryType().size);
        launch.run(loneTask ? 1 : divideUp(tasks_, items), errors);
    }

    const array::Array& source_;
    cl::Queue& queue_;
    const Fold& fold_;
    array::FusedExpression expression_;
    int64_t run_;
    int64_t tasks_;
};

} // namespace

array::Array foldInOrder(const array::Array& source, const Fold& fold)
{
    const cl::Device& device = *source.queue()->device();
    int64_t run = device.isCpu() ? source.count() : (mayLoop(fold.combine) ? maxSerialRunWithLoops : maxSerialRun);
    if (device.needs(cl::Workaround::CutsLoops)) {
        run = mayLoop(fold.combine) ? maxCutRunWithLoops : maxRunOn(device, run);
    }
    return FoldPass(source, fold, run).chained();
}

array::Array foldAssociatively(const array::Array& source, const Fold& fold)
{
    const cl::Device& device = *source.queue()->device();
    const int64_t run = worksInGroups(device) ? foldedByGpuItem : batchOn(device, source.count(), 1);
    if (source.count() <= run) {
        return foldInOrder(source, fold);
    }
    const FoldPass pass(source, fold, run);
    if (fold.ofEach == nullptr) {
        return foldAssociatively(pass.totals(), fold);
    }
    return pass.eachFrom(foldAssociatively(pass.totals(), {fold.combine, fold.start, &fold.start.dtype}));
}

} // namespace rindow::kernels
