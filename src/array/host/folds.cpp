#include "array/host/folds.hpp"

#include "array/host/block_reader.hpp"
#include "array/host/program_cache.hpp"

#include <cstring>

namespace rindow::host {
namespace {

// An interpreter for a function of two values.
class Combiner {
public:
    Combiner(const array::FusedExpression& combine, cl::Queue& queue, size_t lanes)
        : combine_(combine), queue_(queue), program_(programFor(combine, *queue.device())),
          maxCount_(std::min<size_t>(lanes, program_->maxLanes)), interpreter_(*program_, maxCount_)
    {
        interpreter_.bind(combine, queue);
    }

    const void* operator()(size_t count, const void* left, const void* right, void* target)
    {
        interpreter_.setInput(0, left);
        interpreter_.setInput(1, right);
        return interpreter_.run(count, target);
    }
    size_t maxCount() const { return maxCount_; }
    bool hasFailed() const { return interpreter_.hasFailed(); }
    void reportTo(array::PendingErrors& errors) const
    {
        for (const array::Storage* storage : combine_.storages) {
            errors.add(storage->errors, queue_);
        }
        interpreter_.reportTo(errors, combine_.origins);
    }

private:
    const array::FusedExpression& combine_;
    cl::Queue& queue_;
    ProgramPtr program_;
    size_t maxCount_;
    Interpreter interpreter_;
};

} // namespace

array::Storage foldInOrder(const array::Array& source, const array::FusedExpression& combine, const array::Node& start,
                           bool keepsEach)
{
    const auto count = static_cast<size_t>(source.count());
    // A carry is a bool, an int64 or a float, so its element is its lane.
    const size_t size = start.dtype.size;
    const size_t step = laneBytes(array::typeFor(source.dtype()));
    BlockReader elements(source);
    Combiner next(combine, *source.queue(), 1);
    array::Storage result = array::Storage::onHost((keepsEach ? count : 1) * size);
    std::memset(result.whole.data(), 0, result.size());
    uint64_t carry = start.step.get<array::ScalarBits>().bits;
    for (size_t done = 0; done < count && !next.hasFailed();) {
        const size_t end = done + std::min(elements.maxCount(), count - done);
        // A step that fails gives 0, from which the next ones might never end.
        for (const auto* element = static_cast<const char*>(elements.next(end - done)); done < end && !next.hasFailed();
             ++done, element += step) {
            std::memcpy(&carry, next(1, &carry, element, result.whole.data() + (keepsEach ? done * size : 0)), size);
        }
    }
    elements.reportTo(result.errors);
    next.reportTo(result.errors);
    return result;
}

array::Storage reduceWith(const array::Array& terms, const array::FusedExpression& combine)
{
    const auto count = static_cast<size_t>(terms.count());
    const size_t size = terms.dtype().size;
    BlockReader reader(terms);
    const Scratch<char> values(count * size);
    reader.readAll(count, values.data());
    Combiner merge(combine, *terms.queue(), (count + 1) / 2);
    for (size_t left = count, kept = (left + 1) / 2; left > 1; left = kept, kept = (left + 1) / 2) {
        for (size_t done = 0; done < left - kept; done += merge.maxCount()) {
            const size_t part = std::min(merge.maxCount(), left - kept - done);
            char* low = values.data() + done * size;
            std::memcpy(low, merge(part, low, low + kept * size, nullptr), part * size);
        }
    }
    array::Storage result = storedFromLanes(values.data(), 1, terms.dtype());
    reader.reportTo(result.errors);
    merge.reportTo(result.errors);
    return result;
}

} // namespace rindow::host
