#pragma once

#include "array/graph/node.hpp"

// Which work the host does. Sizes alone decide that, but for a user event, behind which the host cannot wait.
namespace rindow::host {

// While one lives, the small passes of a large algorithm stay on a GPU, which would else be waited for between them.
class WithinLargeWork {
public:
    explicit WithinLargeWork(bool isLarge = true) : wasWithin_(std::exchange(isWithin, isWithin || isLarge)) {}
    ~WithinLargeWork() { isWithin = wasWithin_; }
    WithinLargeWork(const WithinLargeWork&) = delete;
    WithinLargeWork& operator=(const WithinLargeWork&) = delete;

    static inline thread_local bool isWithin = false;

private:
    bool wasWithin_;
};

// The most elements that one pass on the host goes through.
int64_t maxElementsFor(const cl::Queue& queue);
inline bool isSmall(const cl::Queue& queue, int64_t count)
{
    const int64_t limit = maxElementsFor(queue);
    return count <= limit && limit != 0;
}
// A callback gains more from being compiled.
bool isSmallForCallback(const cl::Queue& queue, int64_t count);

// True if the host can work in the memory of the device, as in_place.hpp explains.
bool worksInPlace(const cl::Queue& queue);
// The same for the memory of a stored node or a Scalar.
bool liesInPlace(const array::Node& node);
// Returns the first element of a stored view, from which its strides lead to the others. They may lie in `window`.
const char* firstElementOf(const array::Array& stored, array::HostBytes& window);
// Returns room for a result, on the side where that size belongs.
array::Storage roomFor(cl::Queue& queue, int64_t count, const cl::DType& dtype);

// True if the array is small, as is all that is pending in it, and if what it reads lies close together.
bool canCompute(const array::Array& source);
// The same for an array that is only read, by work that is small as a whole.
bool canRead(const array::Array& source);
// True if the node of this stored view may be written here.
bool canWrite(const array::Array& target);
// The sides are as host::multiply() takes them.
bool isSmallProduct(const array::Array& left, const array::Array& right, int64_t results);
// True if a new step is best computed at once, since remembering it would take longer.
bool isImmediate(const array::Node::Step& step, int64_t count);

// Thrown for a callback whose loops turn out to be long, which no size foretells.
struct TakesTooLong {};

template <class OnHost, class OnDevice>
auto onEitherSide(bool isForHost, const OnHost& onHost, const OnDevice& onDevice)
{
    try {
        if (isForHost) {
            return onHost();
        }
    } catch (const TakesTooLong&) { // NOLINT(bugprone-empty-catch): the device starts afresh
    }
    return onDevice();
}

} // namespace rindow::host
