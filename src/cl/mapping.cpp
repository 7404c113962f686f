#include "cl/mapping.hpp"

namespace rindow::cl {

Mapping::Mapping(QueuePtr queue, MemoryPtr memory, SvmPtr svm, void* data, size_t size)
    : HostMemory(data, size, true), queue_(std::move(queue)), memory_(std::move(memory)), svm_(std::move(svm))
{
}

Mapping::~Mapping()
{
    if (!mapped_) {
        return;
    }
    try {
        Submission submission;
        submission.call = unmapCall();
        queue_->submit(submission, [this](cl_uint count, const cl_event* waits, cl_event* event) {
            enqueueUnmap(count, waits, event);
        });
    } catch (const std::exception&) {
        // Nobody is left to tell, and the driver unmaps when the memory is released.
        return;
    }
}

const char* Mapping::unmapCall() const
{
    return svm_ ? api.clEnqueueSVMUnmap.name : api.clEnqueueUnmapMemObject.name;
}

void Mapping::enqueueUnmap(cl_uint waitCount, const cl_event* waits, cl_event* event)
{
    if (svm_) {
        api.clEnqueueSVMUnmap(queue_->handle(), data(), waitCount, waits, event);
    } else {
        api.clEnqueueUnmapMemObject(queue_->handle(), memory_->handle(), data(), waitCount, waits, event);
    }
    mapped_ = false;
}

} // namespace rindow::cl
