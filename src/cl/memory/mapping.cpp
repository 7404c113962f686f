#include "cl/memory/mapping.hpp"

#include "cl/drivers/finish.hpp"

namespace rindow::cl {

Mapping::Mapping(QueuePtr queue, MemoryPtr memory, SvmPtr svm, void* data, size_t size, size_t offset, size_t skipped)
    : HostMemory(static_cast<char*>(data) + skipped, size, true), queue_(std::move(queue)), memory_(std::move(memory)),
      svm_(std::move(svm)), offset_(offset), mappedAt_(data)
{
}

Mapping::~Mapping()
{
    // Nobody is left to tell of a failure, so it is worth a second try.
    for (int tries = 0; mapped_ && tries < 2; ++tries) {
        try {
            Submission submission;
            submission.call = unmapCall();
            submission.ordering = ordering();
            queue_->submit(submission, [this](cl_uint count, const cl_event* waits, cl_event* event) {
                enqueueUnmap(count, waits, event);
            });
        } catch (const std::exception&) {
            continue;
        }
    }
    if (mapped_) {
        unmapAside();
    }
    if (mapped_ && memory_) {
        memory_->keepOutOfPool();
    }
}

// For when its own queue takes no commands, as after a failure on NVIDIA. What was written would otherwise be lost.
void Mapping::unmapAside() noexcept
{
    try {
        const ServiceQueue& aside = *(svm_ ? svm_->queues() : memory_->home().queues).serviceQueue();
        enqueueUnmapIn(aside.handle.get(), 0, nullptr, nullptr);
        finishQueue(*aside.device, aside.handle.get());
    } catch (const std::exception&) {
        return;
    }
}

const char* Mapping::unmapCall() const
{
    return svm_ ? api.clEnqueueSVMUnmap.name : api.clEnqueueUnmapMemObject.name;
}

void Mapping::enqueueUnmapIn(cl_command_queue queue, cl_uint waitCount, const cl_event* waits, cl_event* event)
{
    if (ordering() == Ordering::Marker) {
        api.clEnqueueMarkerWithWaitList(queue, waitCount, waits, event);
    } else if (svm_) {
        api.clEnqueueSVMUnmap(queue, mappedAt_, waitCount, waits, event);
    } else {
        api.clEnqueueUnmapMemObject(queue, memory_->handle(), mappedAt_, waitCount, waits, event);
    }
    mapped_ = false;
}

} // namespace rindow::cl
