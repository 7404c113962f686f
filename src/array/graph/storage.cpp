#include "array/graph/storage.hpp"

#include "cl/core/query.hpp"
#include "cl/memory/context_memory.hpp"

namespace rindow::array {
namespace {

// Reading so few bytes takes no longer than reading one.
constexpr size_t negligibleTransfer = size_t{64} << 10U;

} // namespace

void Storage::awaitIfShared(const cl::Queue& queue) const
{
    if (!hadBuffer || !isExposed()) {
        return;
    }
    // Behind an unset user event the wait throws, so there it is left out if nothing could overtake the queue.
    const auto isMapped = [this] {
        return cl::queryValue<cl_uint>(cl::api.clGetMemObjectInfo, memory->handle(), CL_MEM_MAP_COUNT) != 0;
    };
    if (!queue.isHeld() || memory->usesHostMemory() || memory->home().queues.liveCount() > 1 || isMapped()) {
        queue.finish();
    }
}

bool Storage::mayChangeUnseen() const
{
    // A Buffer that has gone may have left commands in another queue.
    const auto hasOtherQueues = [](const cl::ContextQueues& all) { return all.liveCount() + all.droppedCount() > 1; };
    return isExposed() || (hadBuffer && memory && hasOtherQueues(memory->home().queues));
}

const cl::MemoryPtr& Storage::readOnDevice(cl::Queue& queue)
{
    if (pages) {
        pages->writeBack(queue);
    } else if (!memory && whole) {
        memory = bufferWith(queue, whole.data(), whole.size());
    }
    return memory;
}

const cl::MemoryPtr& Storage::writeOnDevice(cl::Queue& queue)
{
    readOnDevice(queue);
    whole = {};
    pages.reset();
    isOfHost = false;
    return memory;
}

const char* Storage::readOnHost(cl::Queue& queue, cl::Span span, HostBytes& window)
{
    requireNotForked();
    if (whole || span.size == 0) {
        return whole ? whole.data() + span.offset : nullptr;
    }
    if (liesInPlace(queue)) {
        return addressOf(queue, readOnDevice(queue)) + span.offset;
    }
    const bool keepsAll = !mayChangeUnseen() && size() <= std::max(2 * span.size, negligibleTransfer);
    HostBytes bytes(keepsAll ? size() : span.size);
    readBuffer(queue, *readOnDevice(queue), {keepsAll ? 0 : span.offset, bytes.size()}, bytes.data());
    if (!keepsAll) {
        window = std::move(bytes);
        return window.data();
    }
    whole = std::move(bytes);
    pages.reset();
    return whole.data() + span.offset;
}

char* Storage::writeOnHost(cl::Queue& queue)
{
    if (!whole && liesInPlace(queue)) {
        requireNotForked();
        return addressOf(queue, writeOnDevice(queue));
    }
    HostBytes unused;
    readOnHost(queue, {0, size()}, unused);
    // Making a new buffer later takes no command, which a user event could hold back or cancel.
    memory.reset();
    return whole.data();
}

const char* Storage::readElement(cl::Queue& queue, size_t offset)
{
    requireNotForked();
    if (whole) {
        return whole.data() + offset;
    }
    if (mayChangeUnseen()) {
        return nullptr;
    }
    if (!pages) {
        pages = std::make_shared<HostPages>(memory);
    }
    return pages->read(queue, offset);
}

char* Storage::writeElement(cl::Queue& queue, cl::Span element)
{
    if (!isWritableOnHost()) {
        return nullptr;
    }
    if (whole && (!memory || isOfHost || size() <= negligibleTransfer)) {
        return writeOnHost(queue) + element.offset;
    }
    if (!queue.work().userEvents.empty() || queue.work().isBetweenRequests) {
        return nullptr;
    }
    // With pages, only what is written goes back to the device.
    whole = {};
    readElement(queue, element.offset);
    return pages->write(queue, element);
}

} // namespace rindow::array
