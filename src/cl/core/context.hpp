#pragma once

#include "cl/core/device.hpp"

namespace rindow::cl {

// A cl_context and its devices. ContextServices adds its queues, memory and programs.
class Context : public std::enable_shared_from_this<Context> {
public:
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    // The first call creates it. That takes a GPU's driver longer than all the work on small arrays, which needs none.
    cl_context handle() const { return handle_ ? handle_.get() : open(); }
    const Devices& devices() const { return devices_; }
    bool needs(Workaround which) const { return devices_.front()->needs(which); }
    void requireOwn(const Context& other, const char* parameter) const
    {
        if (&other != this) {
            refuseForeign(parameter);
        }
    }

protected:
    // The devices are distinct, and of one platform.
    explicit Context(Devices devices) : devices_(std::move(devices)) {}
    ~Context() = default;

private:
    cl_context open() const;
    [[noreturn]] static void refuseForeign(const char* parameter);

    Devices devices_;
    mutable Handle<cl_context> handle_;
};

using ContextPtr = std::shared_ptr<Context>;

} // namespace rindow::cl
