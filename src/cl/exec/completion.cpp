#include "cl/exec/completion.hpp"

#include "cl/core/api.hpp"

namespace rindow::cl {
namespace {

using Share = std::shared_ptr<Completion>;

// Runs on a driver thread.
void CL_CALLBACK letGo(cl_event /*event*/, cl_int /*status*/, void* share)
{
    delete static_cast<Share*>(share);
}

} // namespace

Completion::~Completion()
{
    // A forked child shares the socket, and must not wake the parent.
    if (!isForkedChild()) {
        os::signalSocket(writer_);
    }
    os::closeSocket(writer_);
}

void Completion::holdUntilEnded(const Share& completion, cl_event event)
{
    auto* share = new Share(completion);
    if (const cl_int status = api.clSetEventCallback.attempt(event, CL_COMPLETE, letGo, share); status != CL_SUCCESS) {
        delete share;
        api.clSetEventCallback.check(status);
    }
}

} // namespace rindow::cl
