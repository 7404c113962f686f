#pragma once

#include "cl/core/device.hpp"

namespace rindow::cl {

// A cl_context and its devices. ContextServices adds its queues, memory and programs.
class Context : public std::enable_shared_from_this<Context> {
public:
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    cl_context handle() const { return handle_.get(); }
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
    explicit Context(Devices devices);
    ~Context() = default;

private:
    [[noreturn]] static void refuseForeign(const char* parameter);

    Devices devices_;
    Handle<cl_context> handle_;
};

using ContextPtr = std::shared_ptr<Context>;

} // namespace rindow::cl
