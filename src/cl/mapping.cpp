#include "cl/mapping.hpp"

namespace rindow::cl {

Mapping::Mapping(QueuePtr queue, MemoryPtr memory, SvmPtr svm, void* data, size_t size, size_t offset)
    : HostMemory(data, size, true), queue_(std::move(queue)), memory_(std::move(memory)), svm_(std::move(svm)),
      offset_(offset)
{
}

Mapping::~Mapping()
{
    // Nobody is left to tell of a failure, so it is worth a second try.
    for (int tries = 0; mapped_ && tries < 2; ++tries) {
        try {
            Submission submission;
            submission.call = unmapCall();
            queue_->submit(submission, [this](cl_uint count, const cl_event* waits, cl_event* event) {
                enqueueUnmap(count, waits, event);
            });
        } catch (const std::exception&) {
            continue;
        }
    }
    if (mapped_ && memory_) {
        memory_->keepOutOfPool();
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
