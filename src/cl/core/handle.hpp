#pragma once

#include "cl/core/api.hpp"

#include <utility>

namespace rindow::cl {

// clang-format off
inline void release(cl_device_id handle) { api.clReleaseDevice.attempt(handle); }
inline void release(cl_context handle) { api.clReleaseContext.attempt(handle); }
inline void release(cl_command_queue handle) { api.clReleaseCommandQueue.attempt(handle); }
inline void release(cl_mem handle) { api.clReleaseMemObject.attempt(handle); }
inline void release(cl_sampler handle) { api.clReleaseSampler.attempt(handle); }
inline void release(cl_program handle) { api.clReleaseProgram.attempt(handle); }
inline void release(cl_kernel handle) { api.clReleaseKernel.attempt(handle); }
inline void release(cl_event handle) { api.clReleaseEvent.attempt(handle); }
// clang-format on

// Owns one reference to an OpenCL object.
template <class Raw>
class Handle {
public:
    Handle() = default;
    Handle(Handle&& other) noexcept : raw_(other.detach()) {}
    Handle& operator=(Handle&& other) noexcept
    {
        Handle taken(std::move(other));
        std::swap(raw_, taken.raw_);
        return *this;
    }
    ~Handle()
    {
        if (raw_ != nullptr) {
            release(raw_);
        }
    }

    static Handle adopt(Raw raw)
    {
        Handle handle;
        handle.raw_ = raw;
        return handle;
    }

    Raw get() const { return raw_; }
    Raw detach() { return std::exchange(raw_, nullptr); }
    explicit operator bool() const { return raw_ != nullptr; }

private:
    Raw raw_ = nullptr;
};

template <class Raw>
Handle<Raw> adopt(Raw raw)
{
    return Handle<Raw>::adopt(raw);
}

using Event = Handle<cl_event>;

inline Event retain(cl_event event)
{
    api.clRetainEvent(event);
    return adopt(event);
}

} // namespace rindow::cl
